"""Who sits with whom in one round: FIDE's basic rules for Swiss systems (C.04.1), for any table.

Each rule that a round would break has a cost, which outweighs everything listed after it, and the
cheapest round is seated. The first move stands for the white pieces.
"""

import random
from collections.abc import Sequence
from itertools import combinations

from tavolino.tournaments import matching
from tavolino.tournaments.entrants import Entrant, Field
from tavolino.tournaments.tournament import Draw

_REPEAT = 10**24
_SECOND_BYE = 10**22
_BYE_AFTER_WALKOVER = 10**21
_COLOUR = 10**19
_BYE_FOR_LATECOMER = 10**17
_CROWDED_AGAIN = 10**15
# Below this, no rule is broken: the bye goes low, like meets like, and first moves alternate.
_FAULT = _CROWDED_AGAIN
_BYE_POINT = 10**12
_GAP = 10**5
_SAME_WISH = 10**3


def table_sizes(players: int, wanted: int, fewest: int, most: int) -> list[int]:
    """Tables of the wanted size or smaller; larger if the game allows no smaller; else byes."""
    count = -(-players // wanted)
    if players // count < fewest:
        count -= 1
    size, larger = divmod(min(players, count * most), count)
    return [size + 1] * larger + [size] * (count - larger)


def draw_round(
    field: Field, sizes: Sequence[int], rng: random.Random, blur: float = 0.0, quick: bool = False
) -> Draw:
    """The cheapest round that is found, the leaders' table first.

    Up to `blur` is added at random to each player's points, to find other rounds."""
    points = {player: each.points + blur * rng.random() for player, each in field.items()}
    ids = sorted(rng.sample(list(field), len(field)), key=lambda player: -points[player])
    lowest, pairs = points[ids[-1]], min(sizes) == 2
    together = [[0] * len(ids) for _ in ids]
    for (a, one), (b, other) in combinations(enumerate(ids), 2):
        # A gap counts for more near the top, where it decides the title.
        gap = (points[one] - points[other]) ** 2 * (1 + points[one] - lowest)
        alike = field[one].firsts_owed * field[other].firsts_owed > 0
        fault = _meeting_fault(field[one], other, field[other], pairs)
        together[a][b] = together[b][a] = fault + round(_GAP * gap) + _SAME_WISH * alike
    bye_faults = _bye_faults(field)
    byes = [bye_faults[player] + round(_BYE_POINT * (points[player] - lowest)) for player in ids]
    if max(sizes) == 2:
        tables = matching.cheapest_pairs(together, byes)
    else:
        seated = sorted(sorted(range(len(ids)), key=lambda n: -byes[n])[: sum(sizes)])
        costs = matching.Costs(together, _crowding([field[player] for player in ids]), _FAULT)
        tables = matching.cheap_groups(seated, sizes, costs, rng, quick)
    return tuple(
        _in_order([ids[n] for n in table], field, rng) for table in sorted(tables, key=min)
    )


def faults(field: Field, draw: Draw) -> int:
    """The cost of the rules that this round breaks."""
    ids, bye_faults, pairs = list(field), _bye_faults(field), min(map(len, draw)) == 2
    total = sum(bye_faults[player] for player in set(field).difference(*draw))
    for table in draw:
        for one, other in combinations(table, 2):
            total += _meeting_fault(field[one], other, field[other], pairs)
    tables = [[ids.index(player) for player in table] for table in draw]
    return total + matching.excess(_crowding(list(field.values())), tables)


def _meeting_fault(one: Entrant, other_id: int, other: Entrant, pairs: bool) -> int:
    clash = pairs and one.needs * other.needs > 0
    return _REPEAT * one.met.count(other_id) + _COLOUR * clash


def _bye_faults(field: Field) -> dict[int, int]:
    fewest = min(each.byes for each in field.values())
    return {
        player: _SECOND_BYE * (each.byes - fewest)
        + _BYE_AFTER_WALKOVER * each.walkover
        + _BYE_FOR_LATECOMER * each.late
        for player, each in field.items()
    }


def _crowding(entrants: Sequence[Entrant]) -> list[int]:
    """A win is harder at a larger table, so those seats go to whoever has had fewest."""
    least = min(each.crowded for each in entrants)
    return [_CROWDED_AGAIN * round(each.crowded - least) for each in entrants]


def _in_order(table: list[int], field: Field, rng: random.Random) -> tuple[int, ...]:
    """The first move goes to whoever needs it, then is owed most, then had it less lately."""

    def claim(player: int) -> tuple[float, ...]:
        each = field[player]
        lately = [-colour for colour in reversed(each.colours)]
        # The zero ranks someone with no earlier game between the two colours.
        return each.needs * (len(table) == 2), round(each.firsts_owed, 6), *lately, 0

    rng.shuffle(table)
    first = max(table, key=claim)
    return first, *(player for player in table if player != first)
