"""Rivals' latest decisions, as they would have stood if a sampled table were the true one."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.position import CHANCE
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler, Snapshot
from tavolino.games.sicilianos.knowledge.trail import HANDS, Move
from tavolino.games.sicilianos.rules import actions
from tavolino.games.sicilianos.rules.actions import card_action, colour_of
from tavolino.games.sicilianos.rules.cards import FAMILIES
from tavolino.games.sicilianos.rules.position import SicilianosPosition
from tavolino.games.sicilianos.rules.tabletop import DEALING, OPENING, TAKING

# These say nothing of a hand that the sampler has not allowed for already.
_UNTELLING: Final = (DEALING, TAKING, OPENING)


class Rewind:
    """The sampler must have drawn once. Only hands and face-down cards are put back."""

    def __init__(self, sampler: SicilianosSampler, most: int) -> None:
        self.sampler = sampler
        self.choices: list[Snapshot] = [
            each
            for each in reversed(sampler.snapshots)
            if each.table.actor not in (CHANCE, sampler.seen.seat)
            and each.table.phase not in _UNTELLING
            and len(each.table.legal(each.table.actor)) > 1
        ][:most]

    def rewind(self, drawn: SicilianosPosition) -> list[tuple[SicilianosPosition, int]]:
        """Each choice's table and action, the newest first, given the sampler's latest draw."""
        sampler, hands = self.sampler, drawn.hands.copy()
        made = [len(trail.moves) for trail in sampler.trails]
        found: list[tuple[SicilianosPosition, int]] = []
        for event, before, action in self.choices:
            for colour in range(i64(FAMILIES)):
                moves, left = sampler.trails[colour].moves, i64(made[colour])
                while left and moves[left - 1].event >= event:
                    left -= 1
                    _undo(hands, colour, moves[left], sampler.value_moved(colour, left))
                made[colour] = left
            table = before.copy()
            table.hands = hands.copy()
            for family in table.war.families:
                if family.down:
                    family.down = sampler.value_moved(family.colour, made[family.colour] - 1)
            if actions.PLAY <= action < actions.TAKE:
                colour = colour_of(action)
                value = sampler.value_moved(colour, made[colour])
                action = card_action(actions.PLAY, colour, value)
            found.append((table, action))
        return found


def _undo(hands: list[int], colour: i64, move: Move, value: i64) -> None:
    for seat in range(i64(len(hands)) // FAMILIES):
        place = HANDS + seat
        if move.target == place or (move.sources >> place) & 1:
            at = seat * FAMILIES + colour
            hands[at] = i64(hands[at]) ^ 1 << value
