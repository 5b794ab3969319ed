"""A table while it is in this node's memory."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from tavolino.core.errors import TavolinoError
from tavolino.core.game import Observation
from tavolino.runtime.packing import PackedObservation, Transcript
from tavolino.runtime.ports import Alarm
from tavolino.runtime.rows import Mark
from tavolino.tables import play
from tavolino.tables.table import Table


@dataclass(slots=True, eq=False)
class Watcher:
    """Is told of each change, and reads the newest table when able. Nothing queues."""

    key: str | None = None
    # Whether this connection's end means that its person has gone away.
    attends: bool = False
    changed: Callable[[], None] = lambda: None
    # Set when what it has been shown is no longer true, so that it must begin again.
    ended: TavolinoError | None = None
    # The player's device that it came by, if any.
    device: str | None = None


@dataclass(slots=True, eq=False)
class History:
    """What was worked out from a table's actions. It goes if the database replaces them."""

    # A prompt's id, and the answer that a bot has ready for when it is due.
    thought: tuple[str, play.Choice] | None = None
    # By seat: a prompt's id, and its hint.
    hints: dict[int, tuple[str, asyncio.Future[dict[str, Any]]]] = field(default_factory=dict)
    # By seat, and who has been removed since: what a bot saw in earlier games.
    earlier: dict[Hashable, list[Observation]] = field(default_factory=dict)
    transcripts: dict[int, Transcript] = field(default_factory=lambda: defaultdict(Transcript))

    def pack(self, table: Table, seat: int) -> PackedObservation:
        return self.transcripts[seat].pack(table.state.observe(seat))


@dataclass(slots=True, eq=False)
class CachedTable:
    id: str
    # The newest version known to be stored.
    table: Table | None = None
    mark: Mark = field(default_factory=Mark)
    history: History = field(default_factory=History)
    # The newest version that another node has announced.
    heard: int = 0
    commands: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[Watcher] = field(default_factory=set)
    # A table leaves memory only when nobody holds it.
    holders: int = 0
    used_at: float = 0.0
    # Whether this node has scheduled the next bot turn or clock, and for when.
    scheduled: bool = False
    alarm: Alarm | None = None
    # Why a bot's turn or a clock is held up.
    trouble: TavolinoError | None = None

    def show(self, table: Table, mark: Mark) -> bool:
        if self.table is not None and table.version <= self.table.version:
            return False
        self.table, self.mark, self.trouble = table, mark, None
        for watcher in self.watchers:
            watcher.changed()
        return True

    def discard(self, reason: TavolinoError) -> None:
        """The database no longer holds what this node has shown."""
        self.cancel()
        self.table, self.mark, self.history, self.heard = None, Mark(), History(), 0
        for watcher in self.watchers:
            watcher.ended = reason
            watcher.changed()

    def awaits(self, history: History, seat: int, prompt: str) -> bool:
        table = self.table
        return history is self.history and table is not None and play.is_open(table, seat, prompt)

    def cancel(self) -> None:
        self.scheduled = False
        if self.alarm is not None:
            self.alarm.cancel()
            self.alarm = None
