"""Exactly which actions make sure of winning Sicilianos before this turn ends.

An AND-OR search over what one seat knows. Of the position, it reads only what that seat can see.
A rival's card gets its value when it turns face up, so no choice of the seat's depends on it.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple, cast

from tavolino.core.bits import has, lowest, members
from tavolino.core.errors import OutOfBudget
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.core.sampler import Sampler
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
from tavolino.games.sicilianos.rules.cards import COLOURS, FAMILIES
from tavolino.games.sicilianos.rules.position import SicilianosPosition as Table
from tavolino.games.sicilianos.rules.position import empty_table
from tavolino.games.sicilianos.rules.tabletop import PEACE, HouseRules, Purse
from tavolino.games.sicilianos.solver.hands import Hands, possible_hands, remembered_hands

Orders = tuple[tuple[int, ...], ...]  # in which one colour's kinds can be opened

_PUZZLE_BUDGET, _PLAY_BUDGET = 2_500, 5_000  # positions
_MOST_KINDS = 1_500  # ways in which the unseen businesses can be owned


class Proof(NamedTuple):
    """That an action wins the game."""

    positions: int
    # The colour whose businesses win it, if every line ends so.
    colour: str | None


def sure_wins(seen: Observation, actions: list[int]) -> Iterator[tuple[int, Proof]]:
    """Those of the actions that are proved to win, within a budget that suits a live game."""
    if not _can_win_this_turn(seen):
        return
    table = cast(Table, Sampler(seen).draw(Rng(0)))
    prover = Prover(seen, remembered_hands(seen), budget=_PLAY_BUDGET)
    for action in actions:
        prover.reset()
        with suppress(OutOfBudget):
            if prover.is_right(table, action):
                colour = prover.endings.pop() if len(prover.endings) == 1 else None
                yield action, Proof(prover.size, colour)


def _can_win_this_turn(seen: Observation) -> bool:
    view = seen.view
    if view["war"] is None and view["phase"] != "turn":
        return False
    owned = Counter(each["colour"] for each in view["seats"][seen.seat]["businesses"])
    one_short = max(owned.values(), default=0) >= seen.game.options["businesses_to_win"] - 1
    return one_short or _payday_is_near(view)


def _payday_is_near(view: dict[str, Any]) -> bool:
    last_note = any(len(each["dirty"]) <= 1 for each in view["seats"])
    return last_note or view["turn"] == view["turn_limit"]


class Prover:
    """Raises OutOfBudget rather than guess. A Payday counts if it is won by `lead` or more."""

    def __init__(
        self,
        seen: Observation,
        hands: Hands | None = None,
        lead: float = 1,
        budget: int = _PUZZLE_BUDGET,
    ) -> None:
        self.seat, self.lead, self.budget = cast(int, seen.seat), lead, budget
        self.hands = hands or possible_hands(seen)
        self.orders = [tuple(map(tuple, each)) for each in business_orders(seen.events_since(0))]
        self.stakes_count = lead < math.inf and _payday_is_near(seen.view)
        self._next_cards = cache(self._find_next_cards)
        self.reset()

    def reset(self) -> None:
        """Start another proof, with the whole budget."""
        self.size = 0
        # How the lines ended: in the seat's businesses of a colour, or None for any other way.
        self.endings: set[str | None] = set()
        self._proved: dict[Hashable, bool] = {}

    def right(self, table: Table) -> list[int]:
        """Where the seat is to act."""
        return [action for action in table.legal(self.seat) if self.is_right(table, action)]

    def is_right(self, table: Table, action: int) -> bool:
        if action == ROLL:  # the dice change nobody's score
            return table.turn == table.house.turn_limit and self._is_richest(table, self.orders)
        if table.phase == phases.OPENING:
            return self._wins_opening(table, table.for_sale(table.colour), action - OPEN)
        return self._wins_after(table, action)

    def key(self, table: Table) -> Hashable:
        """Within one war, of one deal."""
        return self._as_seen(table), tuple(each.down for each in table.war.families)

    def _wins(self, table: Table) -> bool:
        if table.war is PEACE:
            return self._has_won(table, self.orders)
        key = self._as_seen(table)
        if key not in self._proved:
            self._proved[key] = self._search(table)
        return self._proved[key]

    def _search(self, table: Table) -> bool:
        actions, own = table.legal(table.actor), table.actor == self.seat
        if table.phase == phases.OPENING and own:
            offers = {_offer(table, order) for order in self.orders[table.colour]}
            return all(
                any(self._wins_opening(table, offer, kind) for kind in members(offer))
                for offer in offers
            )
        if table.phase == phases.OPENING or (
            table.phase == phases.STAKING and not self.stakes_count
        ):
            actions = actions[:1]  # any stands for all: the score is tried with every kind
        elif table.phase in (phases.JOINING, phases.ADDING) and not own:
            one_a_colour = {colour_of(action): action for action in actions if action != PASS}
            actions = [PASS, *one_a_colour.values()]
        results = (self._wins_after(table, action) for action in reversed(actions))
        return any(results) if own else all(results)

    def _wins_after(self, table: Table, action: int) -> bool:
        played = self._after(table, action)
        if _flips(table, played):
            return all(map(self._wins, self._turned_over(table, action)))
        return self._wins(played)

    def _turned_over(self, table: Table, action: int) -> Iterator[Table]:
        """After an action that ends a round, with each value that the rivals' cards may have."""
        actor, lays = table.actor, table.phase == phases.ADDING and action != PASS
        hidden = [
            (place, family)
            for place, family in enumerate(table.war.families)
            if family.seat != self.seat and (family.down or (lays and family.seat == actor))
        ]
        shown = _shown(table)
        cards = [self._next_cards(each.seat, each.colour, shown[each.colour]) for _, each in hidden]
        for values in product(*cards):
            dealt, last = table.copy(), action
            for (place, family), value in zip(hidden, values, strict=True):
                if family.down:
                    dealt.war.families[place].down = value
                else:
                    _swap_in(dealt, actor, family.colour, value)
                    last = card_action(PLAY, family.colour, value)
            yield self._after(dealt, last)

    def _find_next_cards(self, seat: int, colour: int, shown: int) -> list[int]:
        """Highest first, since those most often refute a proof."""
        values = 0
        for hand in self.hands(seat, colour):
            if hand & shown == shown:
                values |= hand
        return members(values & ~shown)[::-1]

    def _after(self, table: Table, action: int) -> Table:
        self.size += 1
        if self.size > self.budget:
            raise OutOfBudget
        played = table.copy()
        played.play(table.actor, action)
        return played

    def _as_seen(self, table: Table) -> Hashable:
        families = tuple(
            (
                each.seat,
                each.colour,
                each.stake if self.stakes_count else 0,
                each.down if each.seat == self.seat else bool(each.down),
                each.undecided,
                each.counting,
                each.passed,
                each.ally,
                each.supports,
            )
            for each in table.war.families
        )
        return table.phase, table.actor, families, frozenset(table.war.shown)

    def _wins_opening(self, table: Table, offer: int, kind: int) -> bool:
        """Whether opening this kind wins, if these kinds are on offer."""
        colour, orders = table.colour, self.orders.copy()
        orders[colour] = tuple(
            order
            for order in orders[colour]
            if _offer(table, order) == offer and order[_opened(table)] == kind
        )
        return self._has_won(self._after(table, table.legal(self.seat)[0]), orders)

    def _has_won(self, table: Table, orders: list[Orders]) -> bool:
        if table.phase != phases.OVER:
            return False
        for seat, purse in enumerate(table.purses):
            if (colour := payday.godfather_colour(table, purse)) != payday.NO_COLOUR:
                self.endings.add(COLOURS[colour] if seat == self.seat else None)
                return seat == self.seat
        return self._is_richest(table, orders)

    def _is_richest(self, table: Table, orders: list[Orders]) -> bool:
        self.endings.add(None)
        if self.lead == math.inf:
            return False
        owners: list[tuple[int, ...]] = [()] * FAMILIES
        for business in table.opened:
            held = [has(purse.businesses, business) for purse in table.purses]
            owners[business // 3] += (held.index(True),)
        gaps = _worst_bonus_gaps(table.house, self.seat, tuple(owners), tuple(orders))
        money = [
            int(each.clean - payday.dirty_total(table, s)) for s, each in enumerate(table.purses)
        ]
        return all(money[self.seat] - money[rival] + gap >= self.lead for rival, gap in gaps)


@lru_cache(maxsize=256)
def _worst_bonus_gaps(
    house: HouseRules, seat: int, owners: tuple[tuple[int, ...], ...], orders: tuple[Orders, ...]
) -> list[tuple[int, int]]:
    """For each rival, the least by which this seat's bonuses can exceed theirs."""
    table, seats = empty_table(house), range(house.players)
    ways = [
        {_owned(colour, owners[colour], order, house.players) for order in orders[colour]}
        for colour in range(FAMILIES)
    ]
    if math.prod(map(len, ways)) > _MOST_KINDS:
        raise OutOfBudget
    bonuses = set()
    for colours in product(*ways):
        table.purses = [Purse(0, 0, sum(owned)) for owned in zip(*colours, strict=True)]
        bonuses.add(tuple(payday.bonus(table, each) for each in seats))
    rivals = [each for each in seats if each != seat]
    return [(rival, min(each[seat] - each[rival] for each in bonuses)) for rival in rivals]


def _owned(
    colour: int, owners: tuple[int, ...], order: tuple[int, ...], players: int
) -> tuple[int, ...]:
    owned = [0] * players
    for seat, kind in zip(owners, order, strict=False):
        owned[seat] |= 1 << (3 * colour + kind)
    return tuple(owned)


def _flips(before: Table, played: Table) -> bool:
    """Whether cards turned face up between these, even if the war then ended at once."""
    was_down = played.held != before.held or any(each.down for each in before.war.families)
    return was_down and not any(each.down for each in played.war.families)


def _opened(table: Table) -> int:
    return sum(business // 3 == table.colour for business in table.opened)


def _offer(table: Table, order: tuple[int, ...]) -> int:
    return sum(1 << kind for kind in order[_opened(table) :])


def _shown(table: Table) -> list[int]:
    shown = [0] * FAMILIES
    for card in table.war.shown:
        shown[colour_of(card)] |= 1 << value_of(card)
    return shown


def _swap_in(table: Table, seat: int, colour: int, value: int) -> None:
    """Only the size of a rival's hand is ever read."""
    if not has(table.hand(seat, colour), value):
        table.remove(seat, colour, lowest(table.hand(seat, colour)))
        table.give(seat, colour, value)
