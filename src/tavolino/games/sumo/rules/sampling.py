"""The position that a view shows. All of it is public but a sealed bid, so no history is read."""

from typing import cast

from mypy_extensions import i64

from tavolino.core.game import Observation
from tavolino.games.sumo.rules.board import Board
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.position import SumoPosition


def position_before_bids(seen: Observation) -> SumoPosition:
    """Of a game that is not over. In a battle, neither bid is in yet."""
    game, view = cast(Sumo, seen.game), seen.view
    position, board = game.start(), game.board
    if view["mover"] == 1:
        position.mover, position.rival = position.rival, position.mover
    for side in (position.mover, position.rival):
        side.coins = _spaces(board, view["coins"][side.seat])
        side.stones = view["stones"][side.seat]
    position.actor = position.mover.seat
    position.turn = view["turn"]
    position.second_step = view["step"] == 2
    position.moved = _spaces(board, view["moved"])
    position.coins_moved = view["coins_moved"]
    if view["barred"] is not None:
        position.barred = board.step(game.parse_action(view["barred"]))
    if (battle := view["battle"]) is not None:
        position.attack = board.step(game.parse_action(f"{battle['from']}-{battle['to']}"))
        position.actor = 0
    return position


def _spaces(board: Board, names: list[str]) -> i64:
    return sum(1 << board.names.index(name) for name in names)
