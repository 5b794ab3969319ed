"""The standings as CSV, for Excel and its like."""

import csv
import io
from collections.abc import Iterable

from babel.numbers import get_decimal_symbol

from tavolino.core.text import as_cell
from tavolino.tournaments.standings import Place
from tavolino.wording import ENGLISH, Words

# In English, the headings and `out` are as in the document, for programs to read.
_COLUMNS = ("rank", "name", "games", "wins", "byes", "opposition", "points", "out")


def as_csv(places: Iterable[Place], language: str = ENGLISH) -> bytes:
    """With a byte order mark, without which Excel does not read UTF-8."""
    words, mark = Words(language=language), get_decimal_symbol(language.replace("-", "_"))
    # Where the decimal mark is a comma, spreadsheets expect semicolons between cells.
    delimiter = ";" if mark == "," else ","

    def word(name: str) -> str:
        return name if language == ENGLISH else words.say(f"tournament.csv.{name}")

    def figure(value: float) -> float | str:
        if value == int(value):
            return int(value)
        return round(value, 6) if mark == "." else str(round(value, 6)).replace(".", mark)

    sheet = io.StringIO()
    csv.writer(sheet, delimiter=delimiter).writerow(map(word, _COLUMNS))
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    if mark != ".":
        # Such a figure is a string here, and in quotes it would be read as text.
        rows = csv.writer(sheet, delimiter=delimiter)
    for place in places:
        counts = [place[name] for name in ("games", "wins", "byes", "opposition", "points")]
        out = word(place["out"]) if place["out"] else ""
        rows.writerow([place["rank"], as_cell(place["name"]), *map(figure, counts), out])
    return sheet.getvalue().encode("utf-8-sig")
