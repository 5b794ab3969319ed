"""Where the tuned numbers are kept."""

import io
import json
from pathlib import Path

import numpy as np

from tavolino.core.files import replace_file

GAMES = Path(__file__).parents[2] / "src/tavolino/games"


def read(game, name):
    return json.loads((GAMES / game / "bots" / f"{name}.json").read_text())


def write_rows(game, rows):
    lines = [json.dumps([round(number, 3) for number in row], separators=",:") for row in rows]
    _write(game, "network", "[\n" + ",\n".join(lines) + "\n]")


def write_rollout_weights(numbers):
    rounded = {name: round(number, 2) for name, number in numbers.items()}
    _write("sicilianos", "rollout_weights", json.dumps(rounded, indent=2))


def write_arrays(game, name, arrays):
    packed = io.BytesIO()
    np.savez_compressed(packed, **arrays)
    replace(GAMES / game / "bots" / f"{name}.npz", packed.getvalue())


def replace(path, content):
    """In one step, since a bot may be reading it, or the run may be stopped."""
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, content)


def _write(game, name, text):
    replace(GAMES / game / "bots" / f"{name}.json", f"{text}\n".encode())
