"""The standings as CSV, for Excel and its like."""

import csv
import io
import re
from collections.abc import Iterable

from tavolino.tournaments.standings import Place
from tavolino.wording import ENGLISH, Words

# In English, the headings are the names of the fields, for programs to read.
_COLUMNS = ("rank", "name", "games", "wins", "byes", "opposition")
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"""[=+\-@＝＋－＠\#]
      | [\W\d_]*\d[\W\d_]*(e\W?\d+|[ap]m?)?$
      | [\W\d]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\W\d]*$
      | \d+\W*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*$
      | (true|false)$""",
    re.IGNORECASE | re.VERBOSE,
)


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
        name = _as_text(place["name"])
        writer.writerow([place["rank"], name, place["games"], wins, place["byes"], opposition])
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    # Where the list separator is a semicolon, Excel begins a new cell after one, quoted or not.
    name = re.sub(r";(?=[\s\"]*[=+\-@])", ";'", name)
    return f"'{name}" if _NOT_TEXT.match(name) else name


def _figure(value: float) -> float:
    return int(value) if value == int(value) else round(value, 6)
