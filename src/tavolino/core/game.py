"""The engine's public classes, each of which gives or holds the others."""

import hashlib
import json
import marshal
from collections.abc import Iterable, Sequence
from typing import Any, Final, SupportsIndex, cast

from mypy_extensions import i64

from tavolino.core.bits import place_in
from tavolino.core.errors import IllegalAction, quoted
from tavolino.core.history import HistoryEntry
from tavolino.core.log import Event, Link, Log, chain_of, digest, links_since
from tavolino.core.position import CHANCE, NOBODY, Position
from tavolino.core.rng import Rng
from tavolino.core.rules import OUT_OF_RANGE, Rules, index_within
from tavolino.core.trailing_log import TrailingLog

_NO_ACTIONS: Final[list[int]] = []


class Game(Rules):
    """One game under one set of options. Get it from `tavolino.load`, and play on `new_state()`.

    It is immutable, and equal to any other with the same options. An action is a number from 0 to
    `num_actions - 1`; store its text, since the numbers depend on the options.
    """

    def new_state(self) -> "State":
        """A game before its first action, which may be chance's."""
        return State(self, self.start())

    def replay(self, history: Iterable[Sequence[SupportsIndex]]) -> "State":
        """The state after these (seat, action) pairs. Raises IllegalAction."""
        state = self.new_state()
        for seat, action in history:
            state.apply(seat, action)
        return state

    def invent_history(self, seen: "Observation", rng: Rng) -> list[tuple[int, int]]:
        """Legal actions that would have shown this seat the same events."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_game, (type(self), self.rules, self._options)

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"


class State:
    """A game in progress, with all its secrets. Give a player only its `observe(seat)`.

    Until `is_over()`, take a seat from `actors()` and `apply` one of its `legal_actions(seat)`.
    Chance is the seat `tavolino.CHANCE`. A state can be cloned, copied and pickled.
    """

    def __init__(self, game: Game, position: Position) -> None:
        self.game = game
        self.steps: i64 = 0
        self.position = position
        self._earlier: HistoryEntry | None = None
        self._latest: i64 = 0  # the steps that do not yet fill an entry
        self._trailing: TrailingLog | None = None
        # `apply` nearly always follows `legal_actions`, so the last answer is kept.
        self._offered_to: i64 = NOBODY
        self._offered = _NO_ACTIONS

    def actors(self) -> tuple[int, ...]:
        """The seats to act, ascending; (CHANCE,) for a random event; () when over."""
        return self.position.actors()

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        """Ascending; for CHANCE, the equally likely outcomes; empty if the seat is not to act."""
        return self.offered(self._actor(seat, CHANCE)).copy()

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Take an action, or raise IllegalAction and change nothing."""
        actor = self._actor(seat, CHANCE)
        self.advance(actor, self.check(actor, action))

    def check(self, actor: i64, action: SupportsIndex) -> i64:
        """The action's number, if this actor may take it now. Raises IllegalAction."""
        chosen = self.game.checked(action)
        if place_in(self.offered(actor), chosen) < 0:
            raise self._refusal(actor, chosen)
        return chosen

    def advance(self, actor: i64, action: i64) -> None:
        """Take an action that is known to be legal."""
        self.position.play(actor, action)
        self._latest = self.game.packing.with_step(self._latest, actor, action)
        if self._latest >= self.game.packing.full:
            self._earlier, self._latest = self._newest(), 0
        self.steps += 1
        self._offered_to = NOBODY

    def is_over(self) -> bool:
        """Whether the rules have ended the game."""
        return self.position.actor == NOBODY

    def returns(self) -> list[float]:
        """Each seat's share of the win; zeros until the end."""
        return [self.position.share(seat) for seat in range(self.game.players)]

    def history(self, since: int = 0) -> list[tuple[int, int]]:
        """Every (seat, action) after the first `since`, secrets included."""
        return self.game.packing.last_steps(self._newest(), self.steps - since)

    def clone(self) -> "State":
        """An independent copy, at a cost that does not grow with the game."""
        twin = State(self.game, self.position.copy())
        twin.steps = self.steps
        twin._earlier = self._earlier
        twin._latest = self._latest
        twin._trailing = self._trailing
        return twin

    def observe(self, seat: SupportsIndex | None) -> "Observation":
        """A snapshot of what this seat may know; None asks for a spectator's."""
        game, position = self.game, self.position
        watcher: i64 = NOBODY if seat is None else self._actor(seat, 0)
        view = cast(dict[str, Any], game.view(position, watcher))
        view["actors"] = list(position.actors())
        view["result"] = game.result(position) if self.is_over() else None
        log = self._log()
        if watcher == NOBODY:
            return Observation(game, None, view, [], log.public, None)
        legal = self.offered(watcher).copy()
        return Observation(game, watcher, view, legal, log.public, log.private[watcher])

    def _actor(self, seat: SupportsIndex, low: int) -> i64:
        actor = index_within(seat, low, self.position.players)
        if actor == OUT_OF_RANGE:
            raise self._no_such_seat(seat)
        return actor

    def _no_such_seat(self, seat: object) -> IllegalAction:
        params = {"value": quoted(seat), "last": self.game.players - 1}
        return IllegalAction("not_a_seat", params, self.game.name)

    def offered(self, seat: i64) -> list[int]:
        """The legal actions, in a list that may be shared: never change it."""
        if seat != self._offered_to:
            position = self.position
            self._offered = position.legal(seat) if position.is_to_act(seat) else _NO_ACTIONS
            self._offered_to = seat
        return self._offered

    def _refusal(self, seat: i64, action: i64) -> IllegalAction:
        game, position = self.game, self.position
        if position.actor == NOBODY:
            return IllegalAction("game_ended", None, game.name)
        if not position.is_to_act(seat):
            if position.actor == CHANCE:
                return IllegalAction("chance_is_next", None, game.name)
            return IllegalAction("out_of_turn", {"actors": list(self.actors())}, game.name)
        if seat == CHANCE:
            return IllegalAction("impossible_outcome", None, game.name)
        code, params = game.refusal(position, seat, action)
        return IllegalAction(code, params, game.name)

    def _newest(self) -> HistoryEntry:
        return HistoryEntry(self._earlier, self._latest)

    def _log(self) -> Log:
        game, trailing = self.game, self._trailing
        if trailing is None:
            trailing = TrailingLog(game.start(), Log(None, [None] * game.players), 0)
        trailing = self._trailing = trailing.continued(game, self._newest(), self.steps)
        return trailing.log

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_state, (self.game, self.history())

    def __repr__(self) -> str:
        return f"<State of {self.game.name} after {self.steps} actions>"


class Observation:
    """All that one seat may know, and nothing that leads back to the state. Bots get only this.

    `view` is what lies before the seat, `events` what it saw happen, and `legal_actions` what it
    may do now. `seat` is None for a spectator. All are JSON-ready.
    """

    def __init__(
        self,
        game: Game,
        seat: int | None,
        view: dict[str, Any],
        legal_actions: list[int],
        public: Link | None,
        private: Link | None,
    ) -> None:
        self.game = game
        self.seat = seat
        self.view = view
        self.legal_actions = legal_actions
        self._public = public
        self._private = private
        self._events: list[Event] | None = None

    @property
    def events(self) -> list[Event]:
        """All that this seat saw happen, in order."""
        if self._events is None:
            # A deep copy: the chain is shared with other observations.
            own: list[Event] = marshal.loads(marshal.dumps(self.events_since(0), 2))
            self._events = own
        return self._events

    @property
    def event_count(self) -> int:
        """How many events there have been. It is the same for every seat."""
        return 0 if self._public is None else int(self._public.index) + 1

    def events_since(self, index: int) -> list[Event]:
        """The events from `index` on, at a cost that ignores the earlier ones. Read-only."""
        index = min(max(index, 0), self.event_count)
        events = [link.event for link in links_since(self._public, index)]
        for link in links_since(self._private, index):
            events[link.index - index] = link.event
        return events

    @property
    def key(self) -> str:
        """A digest that is equal exactly when the seat and all it has seen are."""
        who = f"{self.game.signature} {self.seat} ".encode()
        seen = digest(self._public) + digest(self._private)
        return hashlib.blake2b(who + seen, digest_size=16).hexdigest()

    def sample(self, seed: SupportsIndex | None = None) -> State:
        """A state with a legal history that looks exactly like this to this seat."""
        game = self.game
        if self._public is not None and self._public.event["type"] == "revealed":
            told = self._public.event["actions"]
            return game.replay([(seat, game.parse_action(text)) for seat, text in told])
        return game.replay(game.invent_history(self, Rng(seed)))

    def packed_events(self, index: int) -> bytes:
        """The events from `index` on, as one line for `continued`."""
        return (json.dumps(self._links_since(index)) + "\n").encode()

    def continued(
        self, packed_events: bytes, view: dict[str, Any], legal_actions: list[int]
    ) -> "Observation":
        """This seat's later observation, from lines of the events in between."""
        public, private = self._public, self._private
        for line in packed_events.splitlines():
            links = json.loads(line)
            public, private = chain_of(links[0], public), chain_of(links[1], private)
        return Observation(self.game, self.seat, view, legal_actions, public, private)

    def _links_since(self, index: int) -> list[list[Any]]:
        return [
            [[link.index, link.event] for link in links_since(chain, index)]
            for chain in (self._public, self._private)
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        # As JSON, so that not even the sharing of objects can differ between equal observations.
        packed = json.dumps([self.seat, self.view, self.legal_actions, self._links_since(0)])
        return _restore_observation, (self.game, packed)

    def __repr__(self) -> str:
        return f"<Observation of {self.game.name} by seat {self.seat}, {self.event_count} events>"


def _restore_game(kind: Any, rules: int, options: str) -> Game:
    game: Game = kind(rules, json.loads(options))
    return game


def _restore_state(game: Game, history: list[tuple[int, int]]) -> State:
    return game.replay(history)


def _restore_observation(game: Game, packed: str) -> Observation:
    seat, view, legal_actions, chains = json.loads(packed)
    return Observation(game, seat, view, legal_actions, chain_of(chains[0]), chain_of(chains[1]))
