"""What is measured in any game. Each game's `measures` module adds its own."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from tavolino.bots import LEVELS
from tavolino.core.game import State
from tavolino.core.log import Event
from tavolino.lab import general_measures
from tavolino.lab.plan import Match
from tavolino.specs import spec_of
from tavolino.specs.parts import Measures

Counts = dict[str, tuple[int, int]]  # by measure: so many, out of so many


class Measure(NamedTuple):
    key: str
    section: str
    label: str
    kind: str  # share, gap or mean
    even: float | None = None  # its value if nobody had an edge


class Played(NamedTuple):
    state: State
    seating: tuple[str, ...]
    decisions: int
    choices: int


def measures(match: Match) -> list[Measure]:
    own, players = _of_game(match), match.game.players
    even = 1 / players
    bots = list(dict.fromkeys(match.lineup))
    return [
        *[Measure(f"bot.{bot}", "bots", bot, "share", even) for bot in bots],
        *[
            Measure(f"skill.{higher}>{lower}", "skill", f"{higher} over {lower}", "gap", 0.0)
            for lower, higher in _steps(match)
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
        *[Measure(key, "game", label, kind) for key, (kind, label) in own.MEASURES.items()],
    ]


def count(match: Match, played: Played) -> Counts:
    state, own = played.state, _of_game(match)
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
        "lead_changes": (lead_changes(own.standings(state, events)), 1),
        **own.count(events, of_type),
    }


def lead_changes(standings: Iterable[list[Any]]) -> int:
    """How often one sole leader gave way to another; a tie leaves the lead where it was."""
    leaders = [ranks.index(max(ranks)) for ranks in standings if ranks.count(max(ranks)) == 1]
    return sum(before != after for before, after in itertools.pairwise(leaders))


def _wins(match: Match, played: Played) -> Counts:
    players = match.game.players
    whole = math.lcm(*range(1, players + 1))  # so that any split of the win is in whole parts
    parts = [round(share * whole) for share in played.state.returns()]
    first = _first_seat(played.state)
    counts = {f"place.{at + 1}": (parts[(first + at) % players], whole) for at in range(players)}
    for bot in dict.fromkeys(match.lineup):
        held = [parts[seat] for seat, name in enumerate(played.seating) if name == bot]
        counts[f"bot.{bot}"] = sum(held), whole * len(held)
    for lower, higher in _steps(match):
        (less, of_less), (more, of_more) = counts[f"bot.{lower}"], counts[f"bot.{higher}"]
        both = of_less * of_more
        counts[f"skill.{higher}>{lower}"] = both + more * of_less - less * of_more, 2 * both
    return counts


def _first_seat(state: State) -> int:
    naming = state.game.first_actions
    return next((naming.index(each) for _, each in state.history() if each in naming), 0)


def _steps(match: Match) -> list[tuple[str, str]]:
    """Neighbouring bots, the levels in their order and then people's own, the first named last."""
    own = [bot for bot in dict.fromkeys(match.lineup) if bot not in LEVELS]
    return list(itertools.pairwise([each for each in LEVELS if each in match.lineup] + own[::-1]))


def _ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') } to play"


def _of_game(match: Match) -> Measures:
    own = spec_of(match.game.name).measures
    return general_measures if own is None else own()
