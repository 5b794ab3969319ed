"""The latest wars: who fought with which cards, for what stake, and who won."""

import numpy as np
from numpy.typing import NDArray

from tavolino.core.game import Game, Observation
from tavolino.games.sicilianos.rules.cards import COLOURS, DECK_SIZE, FAMILIES

_WARS = 4


def history_layout(game: Game) -> dict[str, tuple[int, ...]]:
    each = _WARS, game.players
    return {
        "past_families": (*each, FAMILIES),
        "past_cards": (*each, DECK_SIZE),
        "past_stakes": (*each, len(game.options["notes"])),
        "past_winners": each,
    }


def write_history(seen: Observation, blocks: dict[str, NDArray[np.float32]]) -> None:
    notes, age = seen.game.options["notes"], -1
    for event in reversed(seen.events_since(0)):
        age += event["type"] == "settled"
        if not 0 <= age < _WARS:
            continue
        if event["type"] == "settled" and event["winner"] is not None:
            blocks["past_winners"][age, event["winner"]] = 1
        elif event["type"] == "staked":
            blocks["past_stakes"][age, event["seat"], notes.index(event["note"])] = 1
        elif event["type"] == "flipped":
            for card in event["cards"]:
                blocks["past_families"][age, card["seat"], COLOURS.index(card["colour"])] = 1
                blocks["past_cards"][age, card["seat"], card["value"] - 1] = 1
