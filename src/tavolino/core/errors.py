"""Errors carry a stable code and its values; their sentence comes from the catalogue."""

from collections.abc import Mapping
from typing import Any

from tavolino.core.text import printable
from tavolino.wording import Words


class TavolinoError(ValueError):
    """Input that was refused. Nothing has changed."""

    def __init__(
        self, code: str, params: Mapping[str, Any] | None = None, game: str | None = None
    ) -> None:
        super().__init__(code, params, game)
        self.code = code
        self.params = dict(params or {})
        self.game = game

    def __str__(self) -> str:
        return Words(self.game).say(f"error.{self.code}", self.params)


class OptionError(TavolinoError):
    """An unknown game or option, or a value that an option cannot take."""


class IllegalAction(TavolinoError):
    """An action that this seat may not take now."""


class UnreadableAction(IllegalAction):
    """A text or number that is no action of this game at all."""


class RecordError(TavolinoError):
    """A record that cannot be read or replayed."""


def quoted(value: object) -> str:
    """A user's value, made short and harmless enough to repeat in a message."""
    if isinstance(value, str):
        text = printable(value[:41])
        return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
    if isinstance(value, int) and value.bit_length() > 64:
        return Words().say("value.huge")
    if isinstance(value, list | tuple | dict):
        return Words().say("value.table" if isinstance(value, dict) else "value.list")
    return "null" if value is None else printable(repr(value)[:40])


class OutOfBudget(Exception):
    """A prover has visited as many positions as it may. No user sees this."""
