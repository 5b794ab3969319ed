"""A game as its list of actions, and how that is written."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

from tavolino.core.game import Game, State
from tavolino.core.position import CHANCE
from tavolino.records.outcome import Ending, Outcome, Rulings, Shares, outcome_of

FORMAT = 1
LONGEST_NAME = 1_000

# The bots that can choose in a person's place.
Substitute = Literal["clock", "stand_in"]
SUBSTITUTES: tuple[Substitute, ...] = ("clock", "stand_in")
Chooser = Literal["chance", "player", "bot", "clock", "stand_in", "earlier"]


class Holder(NamedTuple):
    """Who held a seat, from the action with index `start` until the seat's next holder."""

    seat: int
    start: int
    name: str
    level: str | None = None  # None for a person

    def to_json(self) -> dict[str, Any]:
        name = _shortened(self.name)
        return {"seat": self.seat, "from": self.start, "name": name, "level": self.level}


class Practice(NamedTuple):
    """The actions before index `start` came from another game, and are nobody's in this one."""

    start: int
    seat: int
    fresh: bool  # whether what was hidden from the seat was dealt again

    def to_json(self) -> dict[str, Any]:
        return {"from": self.start, "seat": self.seat, "fresh": self.fresh}


@dataclass(frozen=True)
class Record:
    """A game as its list of (seat, action), chance's included, with who played and how it ended.

    Make one with `Record.of(state)`, `tavolino.read_record` or `tavolino.parse_record`.
    """

    game: Game
    actions: list[tuple[int, int]] = field(default_factory=list)
    names: list[str] | None = None
    ended: Any = None  # how a game that the rules did not end was given up
    theme: str | None = None
    holders: list[Holder] = field(default_factory=list)
    chosen_by: dict[int, Substitute] = field(default_factory=dict)  # by the action's index
    practice: Practice | None = None
    rulings: Rulings = field(default_factory=Rulings)
    hurried: list[int] = field(default_factory=list)  # actions on which a bot thought less

    @classmethod
    def of(cls, state: State, names: Sequence[str] | None = None, ended: Any = None) -> "Record":
        """The record of a state's game so far, with a name for each seat if they are given."""
        return cls(state.game, state.history(), None if names is None else list(names), ended)

    def replay(self, steps: int | None = None) -> State:
        """The state after the first `steps` actions, or after all of them."""
        return self.game.replay(self.actions[:steps])

    def outcome(self) -> Outcome | None:
        """Who won and why; None if the game is unfinished or was abandoned."""
        return outcome_of(self.replay(), self._ending(), self.rulings)

    def returns(self) -> list[float]:
        """Each seat's share of the win, as `outcome` gives it; zeros if there is none."""
        outcome = self.outcome()
        return [0.0] * self.game.players if outcome is None else outcome["shares"]

    def _ending(self) -> Ending | None:
        """`ended` can hold anything, since other programs may write it."""
        players = self.game.players
        match self.ended:
            case {"reason": "round_ended"}:
                return Ending("round_ended", None, read_shares(self.ended.get("shares"), players))
            case {"reason": "resigned", "seat": 0 | 1 as seat} if (
                players == 2 and type(seat) is int
            ):
                return Ending("resigned", seat)
        return None

    def chooser(self, index: int) -> Chooser:
        """Who chose `actions[index]`: "player", unless the record says otherwise."""
        seat = self.actions[index][0]
        if seat == CHANCE:
            return "chance"
        if self._is_earlier(index):
            return "earlier"
        if index in self.chosen_by:
            return self.chosen_by[index]
        holder = self._holder(seat, index)
        return "bot" if holder and holder.level else "player"

    def name_at(self, seat: int, index: int) -> str | None:
        """Who held a seat when `actions[index]` was taken, if the record names anyone."""
        if self._is_earlier(index):
            return None
        if holder := self._holder(seat, index):
            return holder.name
        return self.names[seat] if self.names else None

    def _is_earlier(self, index: int) -> bool:
        return self.practice is not None and index < self.practice.start

    def _holder(self, seat: int, index: int) -> Holder | None:
        held = (each for each in reversed(self.holders) if each.seat == seat)
        return next((each for each in held if each.start <= index), None)

    def to_json(self) -> dict[str, Any]:
        """The object that `dumps` writes, and `parse_record` reads."""
        game = self.game
        written = {"format": FORMAT, "game": game.name, "rules": game.rules}
        chosen_by: dict[str, list[int]] = {}
        for index, substitute in sorted(self.chosen_by.items()):
            chosen_by.setdefault(substitute, []).append(index)
        rulings = {name: list(value) for name, value in asdict(self.rulings).items() if value}
        extras = {
            "options": game.written_options,
            "names": self.names and [_shortened(name) for name in self.names],
            "ended": self.ended,
            "rulings": rulings or None,
            "theme": self.theme,
            "holders": [holder.to_json() for holder in self.holders] or None,
            "chosen_by": chosen_by or None,
            "hurried": self.hurried or None,
            "practice": self.practice and self.practice.to_json(),
        }
        actions = [[seat, game.action_text(action)] for seat, action in self.actions]
        given = {key: value for key, value in extras.items() if value is not None}
        return written | given | {"actions": actions}

    def dumps(self) -> str:
        """JSON with an action a line, so that records read and diff well."""
        written = self.to_json()
        actions = ",\n".join(f"  {json.dumps(step)}" for step in written.pop("actions"))
        head = "".join(
            f' "{key}": {json.dumps(value, ensure_ascii=False)},\n'
            for key, value in written.items()
        )
        return f'{{\n{head} "actions": [\n{actions}\n ]\n}}\n'


def read_shares(given: object, players: int) -> Shares | None:
    """Each seat's share of one win, or None for a value of any other shape."""
    if not isinstance(given, list | tuple) or len(given) != players:
        return None
    if not all(type(share) in (int, float) and 0 <= share <= 1 for share in given):
        return None
    return tuple(map(float, given)) if sum(given) < 1.001 else None


def _shortened(name: str) -> str:
    """However long a server lets names be, its records must open."""
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
