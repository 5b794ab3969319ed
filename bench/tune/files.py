"""Where the tuned numbers are kept."""

import json
from pathlib import Path

GAMES = Path(__file__).parents[2] / "src/tavolino/games"


def read(game, name):
    return json.loads((GAMES / game / "bots" / f"{name}.json").read_text())


def write_rows(game, rows):
    lines = [json.dumps([round(number, 3) for number in row], separators=",:") for row in rows]
    _write(game, "network", "[\n" + ",\n".join(lines) + "\n]")


def write_rollout_weights(numbers):
    rounded = {name: round(number, 2) for name, number in numbers.items()}
    _write("sicilianos", "rollout_weights", json.dumps(rounded, indent=2))


def _write(game, name, text):
    """In one step, since bots may be reading it."""
    draft = GAMES / game / "bots" / f"{name}.draft"
    draft.write_text(text + "\n")
    draft.replace(draft.with_suffix(".json"))
