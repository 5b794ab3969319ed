"""Penny Sumo for learners. docs/research/environments.md describes each block."""

from typing import Final, cast

from mypy_extensions import i64

from tavolino.core.bits import count, lowest
from tavolino.core.game import Game
from tavolino.core.position import Position
from tavolino.core.tensor import Cells, TensorWriter
from tavolino.games.sumo.rules.board import Board, Step
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.picture import COINS
from tavolino.games.sumo.rules.position import NO_BID, SumoPosition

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


def out_of_play(position: Position) -> list[int]:
    return []


def writer(game: Game, seats: list[int]) -> TensorWriter:
    return Writer(cast(Sumo, game).board)


class Writer(TensorWriter):
    def __init__(self, board: Board) -> None:
        self.board_planes = Cells(2 * board.rows * board.columns)
        _write_plane(board, (1 << len(board.names)) - 1, self.board_planes)
        _write_plane(board, board.centre, self.board_planes)

    def write(self, position: Position, seat: i64, cells: Cells) -> None:
        sumo = cast(SumoPosition, position)
        board, pool = sumo.board, sumo.house.max_stones + 1
        own = sumo.side(max(seat, i64(0)))
        other = sumo.side(1 - own.seat)
        _write_plane(board, own.coins, cells)
        _write_plane(board, other.coins, cells)
        _write_plane(board, own.locked() | other.locked(), cells)
        _write_plane(board, sumo.moved, cells)
        _write_step(board, sumo.attack, cells)
        _write_step(board, sumo.barred, cells)
        cells.copy_in(self.board_planes.data)
        cells.one_of(seat, 2)
        cells.one_of(_PHASES.index(sumo.phase()), len(_PHASES))
        cells.one_of(sumo.mover.seat ^ own.seat, 2)
        cells.one_of(1 if sumo.second_step else 0, 2)
        cells.one_of(own.stones, pool)
        cells.one_of(other.stones, pool)
        cells.one_of(COINS - count(own.coins), COINS)
        cells.one_of(COINS - count(other.coins), COINS)
        cells.flag(own.bid != NO_BID)
        cells.flag(other.bid != NO_BID)
        cells.one_of(own.bid if seat == own.seat else NO_BID, pool)
        cells.one_of(sumo.coins_moved, _MOST_MOVED + 1)
        cells.count(sumo.turn * _WHOLE // sumo.house.turn_limit)


def _write_step(board: Board, step: Step | None, cells: Cells) -> None:
    _write_plane(board, 0 if step is None else step.origin, cells)
    _write_plane(board, 0 if step is None else step.target, cells)


def _write_plane(board: Board, spaces: i64, cells: Cells) -> None:
    while spaces:
        cells.data[cells.at + board.places[lowest(spaces)]] = 1
        spaces &= spaces - 1
    cells.at += board.rows * board.columns
