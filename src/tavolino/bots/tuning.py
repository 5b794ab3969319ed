"""The numbers that self-play found, which lie beside each game's bots, and the default efforts."""

import json
import sys
from importlib import resources
from typing import Any

from tavolino.core.build import COMPILED


def tuned(package: str, name: str) -> Any:
    """`python -m tools.train` writes these files."""
    return json.loads((resources.files(package) / f"{name}.json").read_bytes())


def for_this_build(compiled: int, interpreted: int, in_a_browser: int | None = None) -> int:
    if sys.platform == "emscripten" and in_a_browser:
        return in_a_browser
    return compiled if COMPILED else interpreted
