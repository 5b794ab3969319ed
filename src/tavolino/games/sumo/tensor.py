"""Penny Sumo for learners. docs/environments.md describes each block."""

from typing import Any, Final, cast

from tavolino.core.game import Game, Observation
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.picture import COINS

_PHASES: Final = ["step", "battle", "over"]
_WHOLE: Final = 200
_MOST_MOVED: Final = 4  # two battles, each moving two coins


def layout(game: Game) -> dict[str, tuple[int, ...]]:
    sumo = cast(Sumo, game)
    plane = (sumo.board.rows, sumo.board.columns)
    pool = int(sumo.house.max_stones) + 1
    return {
        "coins": (2, *plane),
        "locked": plane,
        "moved": plane,
        "battle": (2, *plane),
        "barred": (2, *plane),
        "spaces": plane,
        "centre": plane,
        "seat": (2,),
        "phase": (len(_PHASES),),
        "mover": (2,),
        "step": (2,),
        "stones": (2, pool),
        "knocked_out": (2, COINS),
        "has_bid": (2,),
        "bid": (pool,),
        "coins_moved": (_MOST_MOVED + 1,),
        "turn": (1,),
    }


def scales(game: Game) -> dict[str, int]:
    """What stands for 1 in each block that holds more than flags."""
    return {"turn": _WHOLE}


def longest(game: Game) -> tuple[int, int]:
    """Bounds on a game's decisions, and on its chance steps."""
    return int(cast(Sumo, game).house.turn_limit) * 6, 0  # two steps, each with two bids


def out_of_play(view: dict[str, Any]) -> list[int]:
    return []


def writer(game: Game, starts: dict[str, int]) -> "Writer":
    return Writer(game, starts)


class Writer:
    def __init__(self, game: Game, starts: dict[str, int]) -> None:
        sumo = cast(Sumo, game)
        columns = sumo.board.columns
        self.at = starts
        self.plane = sumo.board.rows * columns
        self.pool = int(sumo.house.max_stones) + 1
        self.cell = {
            name: (int(name[1:]) - 1) * columns + ord(name[0]) - ord("a")
            for name in sumo.board.names
        }

    def write(self, seen: Observation, cells: bytearray) -> None:
        view, at = seen.view, self.at
        own = seen.seat or 0
        if seen.seat is not None:
            cells[at["seat"] + own] = 1
        self._mark(cells, at["spaces"], view["board"]["spaces"])
        if view["board"]["centre"] is not None:
            self._mark(cells, at["centre"], [view["board"]["centre"]])
        self._mark(cells, at["moved"], view["moved"])
        for side in range(2):
            seat = side ^ own
            self._mark(cells, at["coins"] + side * self.plane, view["coins"][seat])
            self._mark(cells, at["locked"], view["locked"][seat])
            cells[at["stones"] + side * self.pool + view["stones"][seat]] = 1
            cells[at["knocked_out"] + side * COINS + view["knocked_out"][seat]] = 1
        cells[at["phase"] + _PHASES.index(view["phase"])] = 1
        cells[at["mover"] + (view["mover"] ^ own)] = 1
        cells[at["step"] + view["step"] - 1] = 1
        cells[at["coins_moved"] + view["coins_moved"]] = 1
        cells[at["turn"]] = view["turn"] * _WHOLE // view["turn_limit"]
        if view["barred"] is not None:
            origin, target = view["barred"].split("-")
            self._mark_step(cells, at["barred"], origin, target)
        battle = view["battle"]
        if battle is not None:
            self._mark_step(cells, at["battle"], battle["from"], battle["to"])
            for side in range(2):
                cells[at["has_bid"] + side] = int(battle["has_bid"][side ^ own])
            if battle["bid"] is not None:
                cells[at["bid"] + battle["bid"]] = 1

    def _mark(self, cells: bytearray, start: int, spaces: list[str]) -> None:
        for space in spaces:
            cells[start + self.cell[space]] = 1

    def _mark_step(self, cells: bytearray, start: int, origin: str, target: str) -> None:
        cells[start + self.cell[origin]] = 1
        cells[start + self.plane + self.cell[target]] = 1
