"""What is measured in any game. Each game's `measures` module adds its own."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from tavolino.bots.ladder import level_number
from tavolino.bots.own.names import BotName
from tavolino.core.game import State
from tavolino.core.log import Event
from tavolino.core.standings import Standings, leaders, standings_over_time
from tavolino.lab.plan import Match, measures_of
from tavolino.lab.run.playing import Played

Counts = dict[str, tuple[int, int]]  # by measure: so many, out of so many


class Measure(NamedTuple):
    key: str
    section: str
    label: str
    kind: str  # share, gap or mean
    even: float | None = None  # its value if nobody had an edge


def measures(match: Match) -> list[Measure]:
    own, players = measures_of(match.game.name), match.game.players
    even = 1 / players
    bots = list(dict.fromkeys(match.lineup))
    return [
        *[Measure(f"bot.{bot}", "bots", bot, "share", even) for bot in bots],
        *[
            Measure(f"skill.{higher}>{lower}", "skill", f"{higher} over {lower}", "gap", 0.0)
            for lower, higher in _steps(match.lineup)
        ],
        *[
            Measure(f"place.{place}", "places", _ordinal(place), "share", even)
            for place in range(1, players + 1)
        ],
        *[Measure(f"ending.{key}", "endings", text, "share") for key, text in own.ENDINGS.items()],
        Measure("draws", "endings", "Draws", "share"),
        Measure("turns", "course", f"{own.TURNS} a game", "mean"),
        Measure("decisions", "course", "Decisions a game", "mean"),
        Measure("choices", "course", "Choices a decision", "mean"),
        Measure("lead_changes", "course", "Lead changes a game", "mean"),
        *[
            Measure(key, key.rpartition(".")[0] or "game", label, kind)
            for key, (kind, label) in own.MEASURES.items()
        ],
    ]


def places(match: Match) -> list[str]:
    return [f"place.{place + 1}" for place in range(match.game.players)]


def comparable(one: Match, other: Match) -> list[Measure]:
    """Shares of the win are left out between tables of different sizes."""
    others = set(measures(other))
    return [measure for measure in measures(one) if measure in others]


def paired_keys(one: Match, other: Match) -> set[tuple[str, str]]:
    """The measures of two matches whose covariance a comparison needs."""
    alike = {(measure.key, measure.key) for measure in comparable(one, other)}
    return alike | set(itertools.product(places(one), places(other)))


def count(match: Match, played: Played) -> Counts:
    state, own = played.state, measures_of(match.game.name)
    seen = state.observe(None)
    events, result = seen.events_since(0), seen.view["result"]
    of_type: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        of_type[event["type"]].append(event)
    return {
        **_wins(match, played),
        **{f"ending.{key}": (int(key == result["reason"]), 1) for key in own.ENDINGS},
        "draws": (int(not result["winners"]), 1),
        "decisions": (played.decisions, 1),
        "choices": (played.choices, played.decisions),
        "lead_changes": (lead_changes(standings_over_time(state)), 1),
        **own.count(events, of_type),
    }


def game_row(match: Match, played: Played, counts: Counts) -> dict[str, Any]:
    """One game, by column. A measure that did not come up in it is None."""
    state = played.state
    own = ["turns", "decisions", "choices", "lead_changes", *measures_of(match.game.name).MEASURES]
    return {
        "opening": f"o{played.opening:016x}",  # a spreadsheet would take bare digits for a number
        "ending": state.observe(None).view["result"]["reason"],
        "first_seat": _first_seat(state),
        **{f"seat.{seat}.bot": bot for seat, bot in enumerate(played.seating)},
        **{f"seat.{seat}.share": _ratio(share, 1) for seat, share in enumerate(state.returns())},
        **{key: _ratio(*counts[key]) for key in [*places(match), *own]},
    }


def _ratio(x: float, y: int) -> float | None:
    return None if not y else int(x // y) if x % y == 0 else round(x / y, 6)


def lead_changes(course: Iterable[Standings]) -> int:
    """How often one sole leader gave way to another; a tie leaves the lead where it was."""
    sole = [ahead for ahead in map(leaders, course) if len(ahead) == 1]
    return sum(before != after for before, after in itertools.pairwise(sole))


def _wins(match: Match, played: Played) -> Counts:
    players = match.game.players
    whole = math.lcm(*range(1, players + 1))  # so that any split of the win is in whole parts
    parts = [round(share * whole) for share in played.state.returns()]
    first = _first_seat(played.state)
    counts = {f"place.{at + 1}": (parts[(first + at) % players], whole) for at in range(players)}
    for bot in dict.fromkeys(match.lineup):
        held = [parts[seat] for seat, name in enumerate(played.seating) if name == bot]
        counts[f"bot.{bot}"] = sum(held), whole * len(held)
    for lower, higher in _steps(match.lineup):
        (less, of_less), (more, of_more) = counts[f"bot.{lower}"], counts[f"bot.{higher}"]
        both = of_less * of_more
        counts[f"skill.{higher}>{lower}"] = both + more * of_less - less * of_more, 2 * both
    return counts


def _first_seat(state: State) -> int:
    naming = state.game.first_actions
    return next((naming.index(each) for _, each in state.history() if each in naming), 0)


@lru_cache(maxsize=256)
def _steps(lineup: tuple[str, ...]) -> list[tuple[str, str]]:
    """Neighbouring bots: ours by level and effort, then people's own, the first named last."""
    names = {bot: BotName.of(bot) for bot in lineup}
    levels = [bot for bot in names if not names[bot].is_own]
    levels.sort(key=lambda bot: (level_number(names[bot].base), names[bot].effort or math.inf, bot))
    return list(itertools.pairwise(levels + [bot for bot in reversed(names) if bot not in levels]))


def _ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') } to play"
