"""Every game at its smallest and largest table."""

import pytest

import tavolino
from tavolino.specs import describe

SIZES = [
    (name, players)
    for name in tavolino.GAMES
    for players in sorted({describe(name)["min_players"], describe(name)["max_players"]})
]

every_size = pytest.mark.parametrize(("name", "players"), SIZES)
every_game = pytest.mark.parametrize("name", tavolino.GAMES)
