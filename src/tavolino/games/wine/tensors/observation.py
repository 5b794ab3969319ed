"""Wine of Sicily for learners. docs/research/environments.md describes each block."""

from typing import Final, cast

from mypy_extensions import i64

from tavolino.core.bits import members
from tavolino.core.game import Game
from tavolino.core.position import NOBODY, Position
from tavolino.core.tensor import Cells, TensorWriter
from tavolino.games.wine.rules.position import PHASES, WinePosition

_WHOLE: Final = 60  # every limit divides it


def layout(game: Game) -> dict[str, tuple[int, ...]]:
    players, options = game.players, game.options
    return {
        "seat": (players,),
        "phase": (len(PHASES),),
        "goblet": (2,),
        "sommelier": (players,),
        "holder": (players,),
        "path": (players, players),
        "seen": (players,),
        "out": (players,),
        "poisoned": (players, options["poison_limit"] + 1),
        "safe": (players, options["safe_limit"] + 1),
        "own_drinks": (2,),
        "sommelier_drinks": (2,),
    }


def scales(game: Game) -> dict[str, int]:
    """What stands for 1 in each block that holds more than flags."""
    return dict.fromkeys(["own_drinks", "sommelier_drinks"], _WHOLE)


def longest(game: Game) -> tuple[int, int]:
    """Bounds on a game's decisions, and on its chance steps."""
    options = game.options
    rounds: int = game.players * (options["poison_limit"] + options["safe_limit"] - 1)
    return rounds * 2 * game.players, 1


def out_of_play(position: Position) -> list[int]:
    """The seats that can no longer act or win."""
    return members(_out(cast(WinePosition, position)))


def writer(game: Game, seats: list[int]) -> TensorWriter:
    return Writer()


class Writer(TensorWriter):
    def write(self, position: Position, seat: i64, cells: Cells) -> None:
        wine = cast(WinePosition, position)
        players, path = wine.players, wine.holders()
        cells.one_of(seat, players)
        cells.one_of(wine.phase, len(PHASES))
        cells.one_of((0 if wine.poisoned else 1) if wine.shows_goblet(seat) else NOBODY, 2)
        cells.one_of(wine.sommelier, players)
        cells.one_of(path[-1] if path else NOBODY, players)
        for place in range(players):
            cells.one_of(path[place] if place < len(path) else NOBODY, players)
        cells.flags(wine.seen, players)
        cells.flags(_out(wine), players)
        for each in range(players):
            cells.one_of(wine.poisoned_drinks(each), wine.poison_limit + 1)
        for each in range(players):
            cells.one_of(wine.safe_drinks(each), wine.safe_limit + 1)
        _write_drinks(wine, seat, cells)
        _write_drinks(wine, wine.sommelier, cells)


def _out(wine: WinePosition) -> i64:
    return ~wine.living & ((1 << wine.players) - 1)


def _write_drinks(wine: WinePosition, seat: i64, cells: Cells) -> None:
    cells.count(wine.poisoned_drinks(seat) * _WHOLE // wine.poison_limit if seat >= 0 else 0)
    cells.count(wine.safe_drinks(seat) * _WHOLE // wine.safe_limit if seat >= 0 else 0)
