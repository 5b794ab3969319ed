"""Penny Sumo's options."""

from collections.abc import Mapping
from typing import Any

from tavolino.core.options import Option, count_option, whole_number
from tavolino.games.sumo.rules.picture import PRESETS, checked_picture


def _board(value: Any, _settled: Mapping[str, Any]) -> str:
    return checked_picture(value)


def _head_start(value: Any, settled: Mapping[str, Any]) -> int:
    return whole_number("second_player_stones", value, 0, settled["max_stones"])


OPTIONS = (
    Option("board", "board", "slim", _board, {"presets": PRESETS}, assumed=True),
    count_option("max_stones", 7, 1, 15),
    Option("second_player_stones", "int", 1, _head_start, {"min": 0, "max": 15}),
    count_option("turn_limit", 200, 2, 2000),
    count_option("coins_to_win", 2, 1, 4, later=True),
    count_option("knockouts_to_win", 4, 1, 4, later=True),
)
