"""Libraries that only some people need."""

from collections.abc import Iterator
from contextlib import contextmanager

from tavolino.core.errors import TavolinoError


class MissingExtra(TavolinoError, ImportError):
    """A library of an optional extra is not installed."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Turn a failed import into the command that mends it."""
    try:
        yield
    except ModuleNotFoundError as fault:
        library = (fault.name or "").partition(".")[0]
        raise MissingExtra("extra_missing", {"library": library, "extra": extra}) from fault
