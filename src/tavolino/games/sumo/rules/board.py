"""A board's spaces and steps, worked out once a game. A set of spaces is one number's bits."""

from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import members
from tavolino.games.sumo.rules.picture import DIRECTIONS, cells_of, shape_of, space_name

PASS: Final = 0
BID: Final = 1  # `bid N` is BID + N; the steps come after the bids


class Step:
    """From one space to a neighbour."""

    def __init__(self, action: int, origin: i64, target: i64, direction: list[int]) -> None:
        self.action = action
        self.origin = origin
        self.target = target
        self.direction = direction
        self.back: Step = self
        self.onward: Step | None = None  # the next step in a straight line; None at the edge


class Board:
    def __init__(self, picture: str, first_step: int) -> None:
        cells = cells_of(picture)
        bits = {cell: 1 << index for index, cell in enumerate(cells)}
        self.shape = shape_of(cells)
        self.rows = max(row for _, row in cells)
        self.columns = max(column for column, _ in cells) + 1
        self.names = [space_name(cell) for cell in cells]
        # Where each space lies in the picture, counted along the rows from row 1.
        self.places = [(row - 1) * self.columns + column for column, row in cells]
        self.centre: i64 = sum(bits[cell] for cell in cells if cells[cell] == "+")
        self.starts = [sum(bits[cell] for cell in cells if cells[cell] == mark) for mark in "xo"]
        self.homes = [sum(bits[cell] for cell in cells if cell[1] == row) for row in (1, self.rows)]
        self.first_step: i64 = first_step
        self.steps: list[Step] = []
        self.steps_from: list[list[Step]] = []

        by_way: dict[tuple[int, int, int], Step] = {}
        for column, row in cells:
            self.steps_from.append([])
            for right, up in DIRECTIONS[self.shape]:
                target = bits.get((column + right, row + up))
                if target is not None:
                    step = Step(
                        first_step + len(self.steps), bits[column, row], target, [right, up]
                    )
                    by_way[int(step.origin), right, up] = step
                    self.steps.append(step)
                    self.steps_from[-1].append(step)
        for (_, right, up), step in by_way.items():
            step.back = by_way[int(step.target), -right, -up]
            step.onward = by_way.get((int(step.target), right, up))

    def step(self, action: i64) -> Step:
        return self.steps[action - self.first_step]

    def name(self, space: i64) -> str:
        return self.names_of(space)[0]

    def names_of(self, spaces: i64) -> list[str]:
        return [self.names[index] for index in members(spaces)]

    def text(self, step: Step) -> str:
        return f"{self.name(step.origin)}-{self.name(step.target)}"
