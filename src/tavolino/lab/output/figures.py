"""Results as people read them: the rows and the spelling that the terminal and the report share."""

from typing import Any

from tavolino.lab.plan import measures_of
from tavolino.lab.stats.totals import MOST_DISTINCT

Figure = dict[str, Any]
Column = dict[str, Any]  # a match or a comparison
Row = tuple[str, list[Figure | None]]

_SECTIONS = {
    "fairness": "Fairness",
    "bots": "Win share of a seat, by bot",
    "skill": "What skill pays: the gap in win share",
    "places": "Win share by place in the turn order",
    "endings": "How games end",
    "course": "The course of a game",
    "game": "In this game",
}
_UNITS = {"share": "%", "gap": " pts"}
_SIGNED = ("gap", "change")
_MOST_DIGITS = 6  # as many as the results keep
_COUNTS = {
    "games": "Games",
    "deals": "Deals",
    "distinct_openings": "Distinct openings",
    "distinct_games": "Distinct games",
}
_SPREAD = {
    "Shortest to longest": "{min}–{max}",
    "The middle 80%": "{p10}–{p90}",
    "The middle half": "{p25}–{p75}",
    "Median": "{median}",
}


def sections(game: str) -> dict[str, str]:
    return {**_SECTIONS, **measures_of(game).SECTIONS}


def conclusions(warnings: list[str], verdicts: list[dict[str, Any]]) -> list[str]:
    return list(dict.fromkeys([*warnings, *(verdict["sentence"] for verdict in verdicts)]))


def rows(columns: list[Column], section: str) -> list[Row]:
    """Each measure's label, and its figure in every column that has it."""
    if section == "bots" and all(len(set(column["bots"])) == 1 for column in columns):
        return []  # a bot that has every seat can only win an even share
    labels = {
        key: figure["label"]
        for column in columns
        for key, figure in column["measures"].items()
        if figure["section"] == section
    }
    return [(labels[key], [column["measures"].get(key) for column in columns]) for key in labels]


def count_rows(matches: list[Column]) -> list[tuple[str, list[str]]]:
    def spelled_count(key: str, count: int) -> str:
        return f"{count:,}" + " or more" * (key.startswith("distinct") and count == MOST_DISTINCT)

    return [
        (_COUNTS[key], [spelled_count(key, match[key]) for match in matches]) for key in _COUNTS
    ]


def length_heading(game: str) -> str:
    return f"The spread of lengths, in {measures_of(game).TURNS.lower()}"


def length_rows(matches: list[Column]) -> list[tuple[str, list[str]]]:
    return [
        (label, [form.format_map(match["lengths"]) for match in matches])
        for label, form in _SPREAD.items()
    ]


def spelled(figure: Figure | None) -> tuple[str, str]:
    """The value and its interval."""
    if figure is None:
        return "", ""
    if figure["value"] is None:
        return "never", ""
    is_percent, sign = figure["kind"] in ("share", "gap"), "+z" * (figure["kind"] in _SIGNED)
    scale = 100 if is_percent else 1
    digits = 1 if is_percent or abs(figure["value"]) >= 10 else 2
    while is_uneven(figure) and digits < _MOST_DIGITS and _looks_even(figure, scale, digits):
        digits += 1
    form = f"{sign}.{digits}f"
    value = f"{figure['value'] * scale:{form}}{_UNITS.get(figure['kind'], '')}"
    if figure["low"] is None:
        return value, "too few deals"
    joint = " to " if sign else "–"
    return value, joint.join(f"{figure[end] * scale:{form}}" for end in ("low", "high"))


def _looks_even(figure: Figure, scale: int, digits: int) -> bool:
    """Whether rounding would put an end of the interval on what it leaves out."""
    low, even, high = (round(figure[end] * scale, digits) for end in ("low", "even", "high"))
    return even in (low, high)


def is_uneven(figure: Figure | None) -> bool:
    """Whether the interval leaves out an even share or, for a difference, zero."""
    if figure is None or figure["even"] is None or figure["low"] is None:
        return False
    return not figure["low"] <= round(figure["even"], 6) <= figure["high"]
