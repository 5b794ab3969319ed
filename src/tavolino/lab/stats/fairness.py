"""Which of two variants is fairer, and whether bots of different strength agree on it.

A variant's *edge* is the furthest that any place in the turn order is from an even share.
"""

from collections.abc import Mapping
from statistics import NormalDist

from tavolino.bots import default_effort
from tavolino.bots.ladder import level_number
from tavolino.bots.own.names import BotName
from tavolino.lab.plan import Match, Series
from tavolino.lab.stats import intervals
from tavolino.lab.stats.intervals import Estimate
from tavolino.lab.stats.measures import places
from tavolino.lab.stats.totals import Totals
from tavolino.wording import Words

Side = tuple[str, int]  # a place's key, and 1 for its excess over an even share or -1 for its lack


def edge_change(series: Series, totals: Totals, one: int, other: int) -> Estimate:
    """The edge of match `one` less that of `other`.

    Each edge is the greatest of its sides, and which side that is is not known. So the bounds are
    those of the differences between sides, with a Bonferroni correction for choosing among them.
    """
    ours, theirs = _sides(series.matches[one]), _sides(series.matches[other])
    stretch = NormalDist().inv_cdf(1 - 0.025 / max(len(ours), len(theirs))) / intervals.Z

    def distance(match: int, side: Side) -> Estimate:
        even = 1 / series.matches[match].game.players
        share = intervals.share(totals.matches[match].sums[side[0]])
        value, *ends = [side[1] * ((each or 0.0) - even) for each in share]
        low, high = sorted(value + stretch * (end - value) for end in ends)
        return Estimate(value, low, high)

    def change(our: Side, their: Side) -> list[float]:
        sums = totals.matches[one].sums[our[0]], totals.matches[other].sums[their[0]]
        correlated = intervals.correlation(*sums, totals.paired(one, our[0], other, their[0]))
        distances = distance(one, our), distance(other, their)
        return [
            each or 0.0 for each in intervals.difference(*distances, correlated * our[1] * their[1])
        ]

    grid = [[change(our, their) for their in theirs] for our in ours]
    value, low = (max(min(cell[end] for cell in row) for row in grid) for end in (0, 1))
    high = min(max(cell[2] for cell in column) for column in zip(*grid, strict=True))
    return Estimate(value, low, high)


def _sides(match: Match) -> list[Side]:
    keys = places(match)
    return [(key, sign) for key in (keys if len(keys) > 2 else keys[:1]) for sign in (1, -1)]


def verdict(
    variant: str, against: str, fairer: Mapping[Series, str | None], repetitive: bool
) -> dict[str, str | None]:
    """`fairer` holds the variant, if either, that each series shows to be the fairer."""
    shown = {
        name: [series.label for series in fairer if fairer[series] == name]
        for name in (variant, against, None)
    }
    winner, loser = (variant, against) if shown[variant] else (against, variant)
    if repetitive:
        status = "unvaried"
    elif len({_strength(series) for series in fairer}) < 2:
        status = "one_strength"
    elif not shown[winner]:
        status = "no_difference"
    else:
        status = "opposed" if shown[loser] else "partly" if shown[None] else "agreed"
    params = {
        "variant": variant,
        "against": against,
        "winner": winner,
        "loser": loser,
        "for_winner": shown[winner],
        "for_loser": shown[loser],
        "for_neither": shown[None],
    }
    return {
        "variant": variant,
        "against": against,
        "status": status,
        "fairer": winner if status == "agreed" else None,
        "sentence": Words().say(f"lab.verdict.{status}", params),
    }


def _strength(series: Series) -> frozenset[object]:
    """Levels that search count as one bot if their effort is the same."""
    match = series.matches[0]

    def strength(name: BotName) -> object:
        if name.is_own:
            return name
        usual = default_effort(name.base, match.game)
        if usual is None:
            return "level", level_number(name.base)
        return "effort", name.effort or match.effort or usual

    return frozenset(strength(BotName.of(bot)) for bot in series.bots)
