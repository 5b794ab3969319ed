"""A finished run as JSON-ready results, from which every kind of output is made."""

from typing import Any

from tavolino import __version__
from tavolino.core.build import COMPILED
from tavolino.lab import tally
from tavolino.lab.ledger import Ledger
from tavolino.lab.measures import measures
from tavolino.lab.plan import Entry

Results = dict[str, Any]
Figure = dict[str, Any]

SECTIONS = {
    "bots": "Win share of a seat, by bot",
    "skill": "What skill pays: the gap in win share",
    "places": "Win share by place in the turn order",
    "endings": "How games end",
    "course": "The course of a game",
    "game": "In this game",
}
_ESTIMATORS = {"share": tally.share, "gap": tally.gap, "mean": tally.mean}


def results(ledger: Ledger) -> Results:
    first = ledger.entries[0].match
    # A ladder's matches differ in their bots; a sweep's differ only in how many fill the table.
    several = len({tuple(dict.fromkeys(entry.match.lineup)) for entry in ledger.entries}) > 1
    return {
        "format": 1,
        "version": __version__,
        "compiled": COMPILED,
        "game": first.game.name,
        "seed": first.seed,
        "effort": first.effort,
        "matches": [
            _match(entry, account.tally, several)
            for entry, account in zip(ledger.entries, ledger.accounts, strict=True)
        ],
    }


def _match(entry: Entry, sums: tally.Tally, name_bots: bool) -> dict[str, Any]:
    match = entry.match
    parts = [f"{key}={value}" for key, value in entry.swept.items()]
    if name_bots or not parts:
        parts.append(" v ".join(dict.fromkeys(match.lineup)))
    figures = {}
    for measure in measures(match):
        estimate = _ESTIMATORS[measure.kind](sums[measure.key])._asdict()
        about = measure._asdict()
        del about["key"]
        figures[measure.key] = about | {
            end: None if value is None else round(value, 6) for end, value in estimate.items()
        }
    return {
        "id": match.stream[:8],
        "label": ", ".join(parts),
        "swept": entry.swept,
        "options": match.game.options,
        "bots": list(match.lineup),
        "games": entry.deals * match.rotations,
        "deals": entry.deals,
        "measures": figures,
    }


def rows(matches: list[dict[str, Any]], section: str) -> list[tuple[str, list[Figure | None]]]:
    """Each measure's label, and its figure in every match that has it."""
    if section == "bots" and all(len(set(match["bots"])) == 1 for match in matches):
        return []  # a bot that has every seat can only win an even share
    labels = {
        key: figure["label"]
        for match in matches
        for key, figure in match["measures"].items()
        if figure["section"] == section
    }
    return [(labels[key], [match["measures"].get(key) for match in matches]) for key in labels]


def spelled(figure: Figure | None) -> tuple[str, str]:
    """The value and its interval, for people."""
    if figure is None:
        return "", ""
    if figure["value"] is None:
        return "never", ""
    scale, form, unit = {
        "share": (100, ".1f", "%"),
        "gap": (100, "+.1f", " pts"),
        "mean": (1, ".2f" if figure["value"] < 10 else ".1f", ""),
    }[figure["kind"]]
    value = f"{figure['value'] * scale:{form}}{unit}"
    if figure["low"] is None:
        return value, "too few deals"
    joint = " to " if figure["kind"] == "gap" else "–"
    return value, joint.join(f"{figure[end] * scale:{form}}" for end in ("low", "high"))


def is_uneven(figure: Figure | None) -> bool:
    """Whether the interval leaves out an even share."""
    if figure is None or figure["even"] is None or figure["low"] is None:
        return False
    return not figure["low"] <= round(figure["even"], 6) <= figure["high"]
