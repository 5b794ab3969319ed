"""The boards and house rules that Penny Sumo's `level8` learns on, and one that it never sees."""

import tavolino
from tavolino.games.sumo.rules.picture import COINS

UNSEEN = "\n".join(
    [
        "  o o o o",
        " . . o . .",
        ". . . . . .",
        " . . + . .",
        ". . . . . .",
        " . . x . .",
        "  x x x x",
    ]
)
_UNSEEN_WIDTHS = [len(line.split()) for line in UNSEEN.split("\n")]


def random_game(rng):
    while True:
        board = rng.pick(["slim", "wide", "hexagon"]) if rng.random() < 0.3 else _picture(rng)
        most = 7 if rng.random() < 0.7 else 1 + rng.below(15)
        try:
            return tavolino.load(
                "sumo",
                board=board,
                max_stones=most,
                second_player_stones=min(most, rng.below(3)),
                coins_to_win=rng.pick([1, 3, *[2] * 10]),
                knockouts_to_win=rng.pick([1, 2, 3, *[4] * 15]),
            )
        except tavolino.OptionError:  # too large, or cut in two by its holes
            continue


def _picture(rng):
    hexagonal = rng.random() < 0.7
    widths = _widths(rng, hexagonal)
    grid = [["."] * width for width in widths]
    if rng.random() < 0.85:
        grid[len(grid) // 2][widths[len(grid) // 2] // 2] = "+"
    if rng.random() < 0.2:
        row = 1 + rng.below(len(grid) - 2)
        column = rng.below(widths[row])
        grid[row][column] = grid[~row][~column] = " "
    from_the_middle = [
        (row, column)
        for row, width in enumerate(widths)
        for column in sorted(range(width), key=lambda column: abs(2 * column + 1 - width))
        if grid[row][column] == "."
    ]
    at_home = min(widths[0], rng.pick([3, 4, 4, 4, 5]))
    for row, column in (from_the_middle[:at_home] + from_the_middle[widths[0] :])[:COINS]:
        grid[row][column], grid[~row][~column] = "o", "x"
    lines = []
    for row, marks in enumerate(grid):
        indent = max(widths) - len(marks)
        indent += (indent + max(widths) - widths[0] + row * hexagonal) % 2
        lines.append(" " * indent + " ".join(marks))
    return "\n".join(lines)


def _widths(rng, hexagonal):
    rows, half = rng.pick([5, 6, 7, 7, 7, 7, 8, 9]), [rng.pick([3, 4, 4, 5, 5, 6])]
    while 2 * len(half) < rows:
        change = rng.pick([-1, 1, 1] if hexagonal else [0, 0, 0, 0, 2])
        half.append(half[-1] + (1 if half[-1] + change < 3 else change))
    widths = half + half[::-1][rows % 2 :]
    return _widths(rng, hexagonal) if widths == _UNSEEN_WIDTHS else widths
