"""All that one seat may know, and nothing that leads back to the state."""

import hashlib
import json
import marshal
from typing import TYPE_CHECKING, Any, SupportsIndex

from tavolino.core.log import Event, Link, digest, links_since
from tavolino.core.rng import Rng

if TYPE_CHECKING:
    from tavolino.core.game import Game
    from tavolino.core.state import State


class Observation:
    def __init__(
        self,
        game: "Game",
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

    def sample(self, seed: SupportsIndex | None = None) -> "State":
        """A state with a legal history that looks exactly like this to this seat."""
        game = self.game
        if self._public is not None and self._public.event["type"] == "revealed":
            told = self._public.event["actions"]
            return game.replay([(seat, game.parse_action(text)) for seat, text in told])
        return game.replay(game.invent_history(self, Rng(seed)))

    def __reduce__(self) -> tuple[Any, ...]:
        # As JSON, so that not even the sharing of objects can differ between equal observations.
        chains = [
            [[link.index, link.event] for link in links_since(chain, 0)]
            for chain in (self._public, self._private)
        ]
        return _restore, (self.game, json.dumps([self.seat, self.view, self.legal_actions, chains]))

    def __repr__(self) -> str:
        return f"<Observation of {self.game.name} by seat {self.seat}, {self.event_count} events>"


def _restore(game: "Game", packed: str) -> Observation:
    seat, view, legal_actions, chains = json.loads(packed)
    return Observation(game, seat, view, legal_actions, _chain(chains[0]), _chain(chains[1]))


def _chain(links: list[Any]) -> Link | None:
    newest: Link | None = None
    for index, event in links:
        newest = Link(newest, index, event)
    return newest
