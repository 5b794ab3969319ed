"""What every search of the game tree needs: a position's key, and a battle's bids as one choice."""

from mypy_extensions import i64

from tavolino.games.sumo.rules.board import BID
from tavolino.games.sumo.rules.position import SumoPosition

Key = tuple[int, int, int, int]


def key_of(position: SumoPosition) -> Key:
    """Equal for positions that play alike. No bid may be in."""
    mover, rival = position.mover, position.rival
    rest = (position.turn * 16 + mover.stones) * 16 + rival.stones
    attack, barred = position.attack, position.barred
    rest = rest * 512 + (0 if attack is None else attack.action)
    rest = rest * 512 + (0 if barred is None else barred.action)
    rest = rest * 4 + (1 + position.coins_moved if position.second_step else 0)
    return mover.coins, rival.coins, position.moved, rest


def follow(position: SumoPosition, choice: i64) -> None:
    """Play a step or, in a battle, a cell of the matrix whose rows are the mover's bids."""
    mover, rival = position.mover, position.rival
    if position.attack is None:
        position.play(mover.seat, choice)
    else:
        width = rival.stones + 1
        position.play(mover.seat, BID + choice // width)
        position.play(rival.seat, BID + choice % width)
