"""Every finished round. With the observation's tensor, it is all that a seat has seen."""

import numpy as np
from numpy.typing import NDArray

from tavolino.core.game import Game, Observation


def history_layout(game: Game) -> dict[str, tuple[int, ...]]:
    players, options = game.players, game.options
    rounds = players * (options["poison_limit"] + options["safe_limit"] - 1)
    return {"past_paths": (rounds, players + 1, players), "past_goblets": (rounds, 2)}


def write_history(seen: Observation, blocks: dict[str, NDArray[np.float32]]) -> None:
    path: list[int] = []
    number = 0
    for event in seen.events_since(0):
        if event["type"] == "round":
            path, number = [event["seat"]], event["round"] - 1
        elif event["type"] in ("served", "passed"):
            path.append(event["to"])
        elif event["type"] == "drank":
            blocks["past_paths"][number, range(len(path)), path] = 1
            blocks["past_goblets"][number, int(event["goblet"] == "safe")] = 1
