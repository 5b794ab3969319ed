"""A table at one moment: its room, and the state of its game."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tavolino.core.game import Game, Observation, State
from tavolino.core.position import CHANCE
from tavolino.records.outcome import Outcome, Rulings, outcome_of
from tavolino.tables.holdings import Claim, resolve
from tavolino.tables.keys import handle_of
from tavolino.tables.refusals import Conflict, Forbidden, Invalid, Unauthorized
from tavolino.tables.room import KEPT, Notice, Room, Seat

Status = Literal["waiting", "playing", "over"]


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """Nobody applies an action to `state`: a command clones it first."""

    id: str
    room: Room
    game: Game
    state: State
    # How many prompts each seat has answered.
    answered: tuple[int, ...]
    # When the present prompts were put. Clocks and the bots' pace count from it.
    asked_at: float = 0.0
    version: int = 0
    # Once one of several seats that act together has done so: the state when all were asked.
    asked_in: State | None = None
    _prompt_ids: dict[int, str] = field(default_factory=dict, init=False, repr=False)

    @property
    def status(self) -> Status:
        if not self.room.started:
            return "waiting"
        return "over" if self.room.ended or self.state.is_over() else "playing"

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.room.seats

    @property
    def actors(self) -> tuple[int, ...]:
        return self.state.actors() if self.room.started and not self.room.ended else ()

    @property
    def rulings(self) -> Rulings:
        resigned, removed, forfeited = [], [], []
        for number, seat in enumerate(self.seats):
            if seat.taken_out:
                removed.append(number)
            elif seat.resigned:
                resigned.append(number)
            elif self.room.tournament and seat.expected_since is not None:
                forfeited.append(number)
        return Rulings(tuple(resigned), tuple(removed), tuple(forfeited), self.room.correction)

    @property
    def outcome(self) -> Outcome | None:
        if self.status != "over":
            return None
        return outcome_of(self.state, self.room.ended, self.rulings)

    @property
    def returns(self) -> list[float]:
        outcome = self.outcome
        return [0.0] * len(self.seats) if outcome is None else outcome["shares"]

    @property
    def score(self) -> list[float]:
        """Each seat's wins so far, this game's included."""
        if self.room.practice:
            return [0.0] * len(self.seats)
        return [seat.score + share for seat, share in zip(self.seats, self.returns, strict=True)]

    @property
    def event_count(self) -> int:
        return self.state.observe(None).event_count if self.room.started else 0

    def prompt_id(self, seat: int, seen: Observation | None = None) -> str:
        """Names the seat's next decision by its number and by what the seat had seen when asked:
        after a failover the number can fall to another question. Neither tells a secret.

        A caller who has the seat's observation saves making another."""
        if seat not in self._prompt_ids:
            if seen is None or self.asked_in is not None:
                seen = (self.asked_in or self.state).observe(seat)
            self._prompt_ids[seat] = f"{self.id}-{seat}-{self.answered[seat]}.{seen.key[:8]}"
        return self._prompt_ids[seat]

    def find(self, key: str | None) -> int | None:
        if key is not None:
            for number, seat in enumerate(self.room.seats):
                if seat.key == key:
                    return number
        return None

    def knows(self, key: str | None) -> bool:
        return key == self.room.host or self.find(key) is not None

    def key_for(self, claim: Claim) -> str | None:
        room = self.room
        return resolve(room.holdings, claim, [room.host, *(seat.key for seat in room.seats)])

    def viewer(self, key: str | None) -> int | None:
        """The caller's seat; None for a spectator or a host without one."""
        seat = self.find(key)
        if seat is None and key is not None and key != self.room.host:
            raise Unauthorized("wrong_token", {"removed": True} if key in self.room.removed else {})
        return seat

    def member(self, key: str | None) -> int | None:
        if key is None:
            raise Unauthorized("token_needed")
        return self.viewer(key)

    def seat_of(self, key: str | None) -> int:
        seat = self.member(key)
        if seat is None:
            raise Forbidden("not_seated")
        return seat

    def shows_away(self, seat: int) -> bool:
        """Nobody is, where people share one device or are not expected to stay."""
        person, settings = self.seats[seat], self.room.settings
        return person.left or (person.away and not (settings.shared or settings.over_days))

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise Invalid("no_seat", {"number": seat, "last": len(self.seats) - 1})

    def person_at(self, seat: int) -> Seat:
        self.check_seat(seat)
        if self.seats[seat].kind != "person":
            raise Conflict("no_person")
        return self.seats[seat]

    def with_room(self, **changes: Any) -> "Table":
        """The same table if nothing differs, which tells the cache that nothing need be stored."""
        if all(getattr(self.room, name) == value for name, value in changes.items()):
            return self
        return replace(self, room=replace(self.room, **changes))

    def with_seat(self, number: int, seat: Seat) -> "Table":
        seats = self.labelled_seats()
        seats[number] = seat
        return self if seat == self.seats[number] else self.with_room(seats=tuple(seats))

    def with_person(self, number: int, **changes: Any) -> "Table":
        return self.with_seat(number, replace(self.seats[number], **changes))

    def with_node(self, node: str, numbers: Collection[int]) -> "Table":
        """These seats' pages are on this node too."""
        seats = tuple(
            replace(seat, nodes=(*seat.nodes, node)) if number in numbers else seat
            for number, seat in enumerate(self.seats)
        )
        return self.with_room(seats=seats)

    def labelled_seats(self) -> list[Seat]:
        """The seats, each holding its label, so that it keeps it however the others change."""
        return [
            seat if label == (seat.label or seat.name) else replace(seat, label=label)
            for seat, label in zip(self.seats, self.room.labels, strict=True)
        ]

    def with_notice(self, kind: str, seat: int | None) -> "Table":
        """None is for a host without a seat, whose notice has seat -1 and no name."""
        notices = self.room.notices
        number = (notices[-1].id if notices else self.room.lobby_notices) + 1
        notice = Notice(number, kind, -1, "", self.event_count)
        if seat is not None:
            by = handle_of(self.seats[seat].key)
            notice = replace(notice, seat=seat, name=self.room.labels[seat], by=by)
        return self.with_room(notices=(*notices, notice)[-KEPT:])


def lay_table(table_id: str, room: Room, game: Game) -> Table:
    return Table(table_id, room, game, game.new_state(), (0,) * game.players)


def still_asked_in(state: State, asked_in: State | None) -> State | None:
    """What `Table.asked_in` is after the next action in `state`."""
    return (asked_in or state.clone()) if len(state.actors()) > 1 else None


def draw_chance(state: State) -> None:
    while state.actors() == (CHANCE,):
        state.apply(CHANCE, secrets.choice(state.legal_actions(CHANCE)))
