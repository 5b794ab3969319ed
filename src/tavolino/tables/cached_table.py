"""A table while it is in this node's memory."""

import asyncio
from dataclasses import dataclass, field

from tavolino.core.errors import TavolinoError
from tavolino.tables.clock import Alarm
from tavolino.tables.table import Table


@dataclass(slots=True, eq=False)
class Watcher:
    """Holds a flag and no queue: one who falls behind reads the newest table when able."""

    key: str | None = None
    # Whether this connection's end means that its person has gone away.
    attends: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(slots=True, eq=False)
class CachedTable:
    id: str
    # The newest version known to be stored.
    table: Table | None = None
    # The newest version that any node has announced, and the one that this node is storing.
    heard: int = 0
    storing: int = 0
    commands: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[Watcher] = field(default_factory=set)
    # A table leaves memory only when nobody holds it.
    holders: int = 0
    used_at: float = 0.0
    alarm: Alarm | None = None
    # A prompt's id, and the answer that a bot has ready for when it is due.
    thought: tuple[str, int] | None = None
    # Why a bot's turn or a clock is held up.
    trouble: TavolinoError | None = None

    def show(self, table: Table) -> bool:
        if self.table is not None and table.version <= self.table.version:
            return False
        self.table = table
        self.trouble = None
        for watcher in self.watchers:
            watcher.changed.set()
        return True

    def silence(self) -> None:
        if self.alarm is not None:
            self.alarm.cancel()
            self.alarm = None
