"""Read and check a board drawn as text."""

import re
import textwrap
from typing import Any

from tavolino.core.errors import OptionError, quoted

Cell = tuple[int, int]  # column from 0 at the left, row from 1 at the bottom

PRESETS = {
    "slim": "o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x",
    "wide": " o o o o\n. . o . .\n . . . .\n. . + . .\n . . . .\n. . x . .\n x x x x",
    "hexagon": (
        "   o o o o\n  . . o . .\n . . . . . .\n. . . + . . .\n . . . . . .\n  . . x . .\n"
        "   x x x x"
    ),
}
DIRECTIONS = {
    "hexagonal": [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)],
    "square": [(0, -1), (-2, 0), (2, 0), (0, 1)],
}
COINS = 5
_LONGEST = 10_000
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f]")


def checked_picture(value: object) -> str:
    """A preset's picture or the user's own, in its one written form."""
    if not isinstance(value, str) or len(value) > _LONGEST:
        raise _refused("unknown", value=quoted(value), known=list(PRESETS))
    text = _ODD_SPACES.sub(" ", value.lstrip("\ufeff").lower())
    if text.strip() in PRESETS:
        return PRESETS[text.strip()]
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(lines) < 2 and set(text) - set("xo+. \n"):
        raise _refused("unknown", value=quoted(value.strip()), known=list(PRESETS))
    picture = textwrap.dedent("\n".join(line.rstrip() for _, line in lines))
    for (number, _), line in zip(lines, picture.split("\n"), strict=False):
        if stray := re.search("[^xo+. ]", line):
            code = "tab" if stray[0] == "\t" else "character"
            raise _refused(code, line=number, value=quoted(stray[0]))
    _check_layout(cells_of(picture), [number for number, _ in lines])
    return picture


def cells_of(picture: str) -> dict[Cell, str]:
    """Each space's mark, row by row from the bottom."""
    return {
        (column, row): mark
        for row, line in enumerate(reversed(picture.split("\n")), 1)
        for column, mark in enumerate(line)
        if mark != " "
    }


def shape_of(cells: dict[Cell, str]) -> str:
    """Of a picture that has been checked."""
    return "hexagonal" if len({(column + row) % 2 for column, row in cells}) == 1 else "square"


def space_name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{cell[1]}"


def _check_layout(cells: dict[Cell, str], numbers: list[int]) -> None:
    """`numbers` are the rows' lines in the text as it was typed, from the top."""
    rows = len(numbers)
    if not 3 <= rows <= 9:
        raise _refused("rows", count=rows)
    column, row = max(cells)
    if column >= 26:
        raise _refused("columns", count=column + 1, line=numbers[-row])
    if len(cells) > 61:
        raise _refused("spaces", count=len(cells))
    marks = list(cells.values())
    if marks.count("+") > 1:
        raise _refused("centres", count=marks.count("+"), lines=_lines_with("+", cells, numbers))
    for mark, home, far in (("x", 1, rows), ("o", rows, 1)):
        if marks.count(mark) != COINS:
            lines = _lines_with(mark, cells, numbers)
            raise _refused("coins", mark=mark, count=marks.count(mark), lines=lines)
        if sum(row == home for _, row in cells) < 2:
            raise _refused("home_row", row=home, line=numbers[-home])
        for cell, found in cells.items():
            if found == mark and cell[1] == far:
                raise _refused("head_start", mark=mark, space=space_name(cell), line=numbers[-far])
    if misfits := _rows_off_the_grid(cells):
        raise _refused("shape", lines=sorted(numbers[-row] for row in misfits))
    piece = _piece_with_first_cell(cells)
    if rest := [cell for cell in cells if cell not in piece]:
        start, stray = (piece[0], rest[0]) if len(piece) >= len(rest) else (rest[0], piece[0])
        line = numbers[-stray[1]]
        raise _refused("apart", space=space_name(stray), start=space_name(start), line=line)


def _lines_with(mark: str, cells: dict[Cell, str], numbers: list[int]) -> list[int]:
    return sorted({numbers[-cell[1]] for cell, found in cells.items() if found == mark})


def _rows_off_the_grid(cells: dict[Cell, str]) -> set[int]:
    """The fewest rows that would have to change for the board to be hexagonal or square."""
    misfits = [
        {row for column, row in cells if (column + slant * row) % 2 != parity}
        for slant in (1, 0)
        for parity in (0, 1)
    ]
    return min(misfits, key=lambda rows: len(rows))


def _piece_with_first_cell(cells: dict[Cell, str]) -> list[Cell]:
    directions = DIRECTIONS[shape_of(cells)]
    reached = [next(iter(cells))]
    for column, row in reached:
        around = [(column + right, row + up) for right, up in directions]
        reached.extend(cell for cell in around if cell in cells and cell not in reached)
    return reached


def _refused(fault: str, **params: Any) -> OptionError:
    return OptionError(f"board_{fault}", {"option": "board", **params}, "sumo")
