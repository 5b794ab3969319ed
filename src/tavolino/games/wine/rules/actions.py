"""Action numbers: drink, peek, then a block of one action a seat for each other verb."""

from typing import Final

from mypy_extensions import i64

DRINK: Final = 0
PEEK: Final = 1

PASS: Final = 0
SERVE_SAFE: Final = 1
SERVE_POISONED: Final = 2
FIRST: Final = 3

_BLOCKS_START: Final = 2


def block(verb: i64, players: i64) -> i64:
    """The number of this verb's action for seat 0."""
    return _BLOCKS_START + verb * players


def verb_of(action: i64, players: i64) -> i64:
    return (action - _BLOCKS_START) // players


def seat_of(action: i64, players: i64) -> i64:
    return (action - _BLOCKS_START) % players


def texts(players: int) -> list[str]:
    verbs = ["pass", "serve safe", "serve poisoned", "first"]
    return ["drink", "peek", *[f"{verb} {seat}" for verb in verbs for seat in range(players)]]
