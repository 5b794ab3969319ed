"""The bids of the latest battles, which are all that the past tells of a rival's habits."""

import numpy as np
from numpy.typing import NDArray

from tavolino.core.game import Game, Observation

_BATTLES = 8


def history_layout(game: Game) -> dict[str, tuple[int, ...]]:
    return {"past_bids": (_BATTLES, 2, game.options["max_stones"] + 1)}


def write_history(seen: Observation, blocks: dict[str, NDArray[np.float32]]) -> None:
    battles = [event["bids"] for event in seen.events_since(0) if event["type"] == "battle"]
    own = seen.seat or 0
    for age, bids in enumerate(battles[::-1][:_BATTLES]):
        blocks["past_bids"][age, (0, 1), (bids[own], bids[1 - own])] = 1
