"""Name a reason by its key in the catalogue."""

from typing import Any

from tavolino.specs.parts import Reason


def because(key: str, /, **params: Any) -> Reason:
    return {"key": f"coach.{key}", "params": params}
