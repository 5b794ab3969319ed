"""What goes into the store and comes out of it."""

from typing import NamedTuple


class Unavailable(Exception):
    """The database is full, locked or out of reach. A write may or may not have happened."""


class Stored(NamedTuple):
    """A table as it was read, with its actions from the step that was asked for."""

    version: int
    steps: int
    asked_at: float
    setup: str
    actions: list[tuple[int, str]]


class Write(NamedTuple):
    """One new version of a table. It is stored only on top of the version before it."""

    id: str
    code: str
    version: int
    status: str
    steps: int
    changed_at: float
    asked_at: float
    # When any node may take up this table's bot turn or clock, if nobody has by then.
    rescue_at: float | None
    # None keeps the stored text.
    setup: str | None
    # The new ones, which end at `steps`.
    actions: list[tuple[int, str]]


# Writes that are stored together or not at all.
Change = tuple[Write, ...]
