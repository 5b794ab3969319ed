"""Any game's view as lines of text."""

import json

from tavolino.core.game import Observation
from tavolino.specs.registry import spec_of
from tavolino.wording import Words


def draw(seen: Observation, words: Words) -> list[str]:
    """The game's own drawing, or else a line for each field of its view."""
    terminal = spec_of(seen.game.name).terminal
    if terminal is not None:
        return terminal.draw(seen.view, words)
    fields = {name: value for name, value in seen.view.items() if name not in ("actors", "result")}
    return [f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items()]
