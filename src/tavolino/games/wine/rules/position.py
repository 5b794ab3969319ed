"""The rules of Wine of Sicily."""

from typing import Final, get_args

from mypy_extensions import i64

from tavolino.core.bits import add_members, count, has, members
from tavolino.core.position import CHANCE, NOBODY, Position
from tavolino.games.wine.rules import events
from tavolino.games.wine.rules.actions import (
    DRINK,
    FIRST,
    PASS,
    PEEK,
    SERVE_POISONED,
    SERVE_SAFE,
    block,
    seat_of,
    verb_of,
)
from tavolino.games.wine.rules.schema import Phase

NAMING: Final = 0
SERVING: Final = 1
DECIDING: Final = 2
PASSING: Final = 3
FORCED: Final = 4
OVER: Final = 5
PHASES: Final[list[Phase]] = list(get_args(Phase))

_DRINK_OR_PEEK: Final = [DRINK, PEEK]
_DRINK_ONLY: Final = [DRINK]


class WinePosition(Position):
    def __init__(self, players: i64, poison_limit: i64, safe_limit: i64) -> None:
        super().__init__(players, CHANCE)
        self.poison_limit = poison_limit
        self.safe_limit = safe_limit
        self.phase: i64 = NAMING
        self.round: i64 = 1
        self.living: i64 = (1 << players) - 1
        self.drinks: i64 = 0  # a byte a seat: poisoned drinks in the high half, safe in the low
        self.sommelier: i64 = NOBODY
        self.poisoned = False
        self.seen: i64 = 0
        self.path: i64 = 0  # three bits a holder (its seat plus one), the newest lowest

    def copy(self) -> "WinePosition":
        twin = WinePosition(self.players, self.poison_limit, self.safe_limit)
        twin.actor = self.actor
        twin.winners = self.winners
        twin.phase = self.phase
        twin.round = self.round
        twin.living = self.living
        twin.drinks = self.drinks
        twin.sommelier = self.sommelier
        twin.poisoned = self.poisoned
        twin.seen = self.seen
        twin.path = self.path
        return twin

    def poisoned_drinks(self, seat: i64) -> i64:
        return (self.drinks >> (8 * seat + 4)) & 15

    def safe_drinks(self, seat: i64) -> i64:
        return (self.drinks >> (8 * seat)) & 15

    def shows_goblet(self, seat: i64) -> bool:
        return self.phase == OVER or (seat >= 0 and has(self.seen, seat))

    def holders(self) -> list[int]:
        """Who has had this round's goblet, the Sommelier first."""
        seats: list[int] = []
        path = self.path
        while path:
            seats.insert(0, (path & 7) - 1)
            path >>= 3
        return seats

    def legal(self, seat: i64) -> list[int]:
        if self.phase == DECIDING:  # W3
            return _DRINK_OR_PEEK
        if self.phase == FORCED:  # W5
            return _DRINK_ONLY
        if self.phase == PASSING:  # W4, W5
            targets = self.living & ~self.seen or 1 << self.sommelier
            return members(targets, block(PASS, self.players))
        if self.phase == SERVING:  # W2
            guests = self.living & ~(1 << seat)
            serves = members(guests, block(SERVE_SAFE, self.players))
            add_members(serves, guests, block(SERVE_POISONED, self.players))
            return serves
        return members(self.living, block(FIRST, self.players))  # W1

    def play(self, seat: i64, action: i64) -> None:
        if action == DRINK:
            self._drink(seat)
        elif action == PEEK:
            self.seen |= 1 << seat
            self.phase = PASSING
            events.peeked(self.log, seat, self.poisoned)
        elif self.phase == NAMING:
            self._open_round(seat_of(action, self.players))
        elif self.phase == SERVING:
            self.poisoned = verb_of(action, self.players) == SERVE_POISONED
            self.seen = 1 << seat
            self.path = seat + 1
            self._hand_to(seat_of(action, self.players))
            events.served(self.log, seat, self.actor, self.poisoned)
        else:
            self._hand_to(seat_of(action, self.players))
            events.passed(self.log, seat, self.actor, self.phase == FORCED)

    def _open_round(self, sommelier: i64) -> None:
        self.phase = SERVING
        self.actor = self.sommelier = sommelier
        self.seen = self.path = 0
        events.round_opened(self.log, self.round, sommelier)

    def _hand_to(self, holder: i64) -> None:
        self.phase = FORCED if holder == self.sommelier else DECIDING
        self.actor = holder
        self.path = self.path << 3 | (holder + 1)

    def _drink(self, seat: i64) -> None:
        """W6, W7 and W8."""
        self.drinks += 1 << (8 * seat + (4 if self.poisoned else 0))
        bad, good = self.poisoned_drinks(seat), self.safe_drinks(seat)
        events.drank(self.log, seat, self.poisoned, self.phase == FORCED, bad, good)
        if bad == self.poison_limit:
            self.living &= ~(1 << seat)
            events.out(self.log, seat)
        if good == self.safe_limit or count(self.living) == 1:
            self.phase = OVER
            self.finish(1 << seat if good == self.safe_limit else self.living)
            return
        while not has(self.living, seat):
            seat = (seat + 1) % self.players
        self.round += 1
        self._open_round(seat)
