"""The standings as CSV, for Excel and its like."""

import csv
import io
from collections.abc import Iterable

from tavolino.core.text import as_cell
from tavolino.tournaments.standings import Place
from tavolino.wording import ENGLISH, Words

# In English, the headings are the names of the fields, for programs to read.
_COLUMNS = ("rank", "name", "games", "wins", "byes", "opposition")


def as_csv(places: Iterable[Place], language: str = ENGLISH) -> bytes:
    """With a byte order mark, without which Excel does not read UTF-8."""
    say = Words(language=language).say
    headings = [
        name if language == ENGLISH else say(f"tournament.column.{name}") for name in _COLUMNS
    ]
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(sheet).writerow(headings)
    for place in places:
        wins, opposition = _figure(place["wins"]), _figure(place["opposition"])
        name = as_cell(place["name"])
        writer.writerow([place["rank"], name, place["games"], wins, place["byes"], opposition])
    return sheet.getvalue().encode("utf-8-sig")


def _figure(value: float) -> float:
    return int(value) if value == int(value) else round(value, 6)
