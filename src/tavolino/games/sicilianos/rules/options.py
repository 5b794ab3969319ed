"""Sicilianos' options, and the card tables that this project assumes."""

from collections.abc import Mapping
from typing import Any

from tavolino.core.errors import OptionError, quoted
from tavolino.core.options import Option, count_option, whole_number
from tavolino.games.sicilianos.rules.cards import COLOURS

MOST_NOTES = 8

_NOTES = [5000, 10000, 20000, 40000, 50000]
_TURNCOATS = {colour: COLOURS[(at + 1) % 6] for at, colour in enumerate(COLOURS)}
_BOMBS = {
    colour: [COLOURS[(at + ahead) % 6] for ahead in (2, 3, 4)] for at, colour in enumerate(COLOURS)
}


def _notes(value: Any, _settled: Mapping[str, Any]) -> list[int]:
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= MOST_NOTES:
        raise OptionError("notes_count", {"option": "notes"})
    notes = sorted(whole_number("notes", note, 1, 1_000_000) for note in value)
    for note in notes:
        if notes.count(note) > 1:
            raise OptionError("notes_repeat", {"option": "notes", "note": note})
    return notes


def _turncoats(value: Any, _settled: Mapping[str, Any]) -> dict[str, str]:
    table = {own: _colour("turncoats", to) for own, to in _by_colour("turncoats", value).items()}
    supported = list(table.values())
    selfish = [own for own in table if table[own] == own]
    if faulty := selfish or [own for own in table if supported.count(table[own]) > 1]:
        raise OptionError("turncoats_table", {"option": "turncoats", "colour": faulty})
    return table


def _bombs(value: Any, _settled: Mapping[str, Any]) -> dict[str, list[str]]:
    table = {}
    for own, hits in _by_colour("bombs", value).items():
        three = isinstance(hits, list | tuple) and len(hits) == 3
        table[own] = [_colour("bombs", hit) for hit in hits] if three else []
        if len(set(table[own]) - {own}) != 3:
            raise OptionError("bombs_table", {"option": "bombs", "colour": own})
    return table


def _by_colour(option: str, value: Any) -> dict[str, Any]:
    if isinstance(value, Mapping):
        table = {_colour(option, colour): entry for colour, entry in value.items()}
        if len(value) == len(table) == len(COLOURS):
            return {colour: table[colour] for colour in COLOURS}
    raise OptionError("colours_missing", {"option": option, "known": COLOURS})


def _colour(option: str, value: Any) -> str:
    if isinstance(value, str) and value.strip().lower() in COLOURS:
        return value.strip().lower()
    raise OptionError("not_a_colour", {"option": option, "value": quoted(value), "known": COLOURS})


OPTIONS = (
    count_option("players", 4, 3, 6),
    count_option("hand_limit", 10, 5, 10),
    count_option("turn_limit", 1000, 1, 5000),
    Option("notes", "amounts", _NOTES, _notes, {"min": 1, "max": 1_000_000}),
    Option("turncoats", "colour_map", _TURNCOATS, _turncoats, assumed=True),
    Option("bombs", "colour_sets", _BOMBS, _bombs, assumed=True),
    count_option("businesses_to_win", 3, 2, 3, later=True),
    count_option("variety_bonus", 50_000, 0, 1_000_000, later=True),
    count_option("majority_bonus", 100_000, 0, 1_000_000, later=True),
)
