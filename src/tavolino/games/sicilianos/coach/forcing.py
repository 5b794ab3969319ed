"""Wins that a seat can force before this turn ends, whatever the secrets are.

An AND-OR search through the war. A rival's hidden card may be any that the seat neither holds nor
sees on the table, and the seat's own later choices never depend on a secret.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, cast

from tavolino.core.bits import has, lowest, members
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.core.sampler import Sampler
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.games.sicilianos.knowledge.sampling import business_orders
from tavolino.games.sicilianos.rules import payday
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.actions import (
    OPEN,
    PASS,
    PLAY,
    ROLL,
    card_action,
    colour_of,
    value_of,
)
from tavolino.games.sicilianos.rules.cards import COLOURS, WHOLE_FAMILY
from tavolino.games.sicilianos.rules.position import SicilianosPosition
from tavolino.games.sicilianos.rules.tabletop import PEACE, Purse

MOST_POSITIONS = 5_000
"""For one action. A win that takes more to prove is left to the search."""


class Proof(NamedTuple):
    size: int
    colour: str | None
    """The colour whose businesses win the game, if every line ends so."""


def sure_wins(seen: Observation, actions: list[int]) -> dict[int, Proof]:
    outlook = Outlook(seen)
    decides = seen.view["war"] is not None or seen.view["phase"] == "turn"
    if not decides or not (outlook.payday_is_near() or any(map(outlook.needs_one, COLOURS))):
        return {}
    table = cast(SicilianosPosition, Sampler(seen).draw(Rng(0)))
    orders = business_orders(seen.events_since(0))
    proofs = {action: _Prover(outlook, table, orders).prove(action) for action in actions}
    return {action: proof for action, proof in proofs.items() if proof}


class _Prover:
    def __init__(
        self, outlook: Outlook, table: SicilianosPosition, orders: list[list[list[int]]]
    ) -> None:
        self.outlook, self.seat, self.root, self.orders = outlook, outlook.seat, table, orders
        self.money_counts = outlook.payday_is_near()
        self.size = 0
        self.endings: set[str | None] = set()

    def prove(self, action: int) -> Proof | None:
        root = self.root
        if root.phase == phases.OPENING:
            self._settle_kind(action - OPEN)
        if action == ROLL:  # the dice change nobody's score
            sure = root.turn == root.house.turn_limit and self._is_richest(root)
        else:
            sure = all(self._wins(_after(table, action)) for table in self._turned_over())
        if not sure:
            return None
        return Proof(self.size, self.endings.pop() if len(self.endings) == 1 else None)

    def _settle_kind(self, kind: int) -> None:
        colour = self.root.colour
        place = sum(business // 3 == colour for business in self.root.opened)
        self.orders = self.orders.copy()
        self.orders[colour] = [order for order in self.orders[colour] if order[place] == kind]

    def _turned_over(self) -> Iterator[SicilianosPosition]:
        """The table with each value that the rivals' face-down cards may have."""
        families = self.root.war.families
        hidden = [at for at, each in enumerate(families) if each.down and each.seat != self.seat]
        for values in product(*(self._unseen(self.root, families[at].colour) for at in hidden)):
            table = self.root.copy()
            for at, value in zip(hidden, values, strict=True):
                table.war.families[at].down = value
            yield table

    def _unseen(self, table: SicilianosPosition, colour: int) -> list[int]:
        """Highest first, since those most often refute a proof."""
        shown = sum(1 << value_of(card) for card in table.war.shown if colour_of(card) == colour)
        return members(WHOLE_FAMILY & ~shown & ~table.hand(self.seat, colour))[::-1]

    def _wins(self, table: SicilianosPosition) -> bool:
        self.size += 1
        if self.size > MOST_POSITIONS:
            return False
        if table.war is PEACE:
            return table.phase == phases.OVER and self._has_won(table)
        actions = table.legal(table.actor)
        if table.phase == phases.OPENING or (
            table.phase == phases.STAKING and not self.money_counts
        ):
            return self._wins(_after(table, actions[0]))  # `_is_richest` tries every kind
        if table.actor != self.seat:
            return all(map(self._wins, self._replies(table)))
        if any(each.down and each.seat != self.seat for each in table.war.families):
            actions = actions[-1:]  # the highest card or note: a choice here would be a peek
        return any(self._wins(_after(table, action)) for action in reversed(actions))

    def _replies(self, table: SicilianosPosition) -> Iterator[SicilianosPosition]:
        rival, actions = table.actor, table.legal(table.actor)
        if table.phase in (phases.JOINING, phases.ADDING):
            for colour in sorted({colour_of(action) for action in actions if action != PASS}):
                for value in self._unseen(table, colour):
                    dealt = table.copy()
                    if not has(dealt.hand(rival, colour), value):
                        dealt.remove(rival, colour, lowest(dealt.hand(rival, colour)))
                        dealt.give(rival, colour, value)
                    dealt.play(rival, card_action(PLAY, colour, value))
                    yield dealt
            actions = [PASS]
        for action in reversed(actions):
            yield _after(table, action)

    def _has_won(self, table: SicilianosPosition) -> bool:
        for seat, purse in enumerate(table.purses):
            if (colour := payday.godfather_colour(table, purse)) != payday.NO_COLOUR:
                self.endings.add(COLOURS[colour] if seat == self.seat else None)
                return seat == self.seat
        return self._is_richest(table)

    def _is_richest(self, table: SicilianosPosition) -> bool:
        """Alone, whichever kinds the businesses that this seat has not seen may be."""
        self.endings.add(None)
        owners: list[list[int]] = [[] for _ in COLOURS]
        for business in table.opened:
            seat = next(
                s for s, purse in enumerate(table.purses) if has(purse.businesses, business)
            )
            owners[business // 3].append(seat)
        ways = [
            sorted({tuple(order[: len(seats)]) for order in orders})
            for seats, orders in zip(owners, self.orders, strict=True)
        ]
        scored = table.copy()
        for kinds in product(*ways):
            owned = [0] * table.players
            for colour, seats in enumerate(owners):
                for seat, kind in zip(seats, kinds[colour], strict=True):
                    owned[seat] |= 1 << (3 * colour + kind)
            scored.purses = [Purse(p.dirty, p.clean, owned[s]) for s, p in enumerate(table.purses)]
            self.size += 1
            if self.size > MOST_POSITIONS or payday.richest(scored) != 1 << self.seat:
                return False
        return True


def _after(table: SicilianosPosition, action: int) -> SicilianosPosition:
    played = table.copy()
    played.play(table.actor, action)
    return played
