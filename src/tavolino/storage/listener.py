"""Hear of other nodes' commits through PostgreSQL's LISTEN."""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from tavolino.storage.database import cause
from tavolino.storage.postgres_writes import CHANNEL

log = logging.getLogger(__name__)

_PAUSE_SECONDS = 0.5


class Listener(threading.Thread):
    """News is lost while it reconnects, so whoever listens must also compare versions at times."""

    def __init__(
        self, engine: sa.Engine, own_sender: str, heard: Callable[[str, int], None]
    ) -> None:
        super().__init__(name="tavolino-listen", daemon=True)
        self._engine = engine
        self._own_sender = own_sender
        self._loop = asyncio.get_running_loop()
        self._heard = heard
        self._stopped = threading.Event()

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._listen()
            except Exception as error:
                log.debug("not listening to the database", extra={"cause": cause(error)})
                self._stopped.wait(_PAUSE_SECONDS)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with connection:
            connection.execute(f"LISTEN {CHANNEL}")
            while not self._stopped.is_set():
                for news in connection.notifies(timeout=_PAUSE_SECONDS):
                    if not news.payload.startswith(self._own_sender):
                        self._loop.call_soon_threadsafe(self._tell, news.payload)

    def _tell(self, news: str) -> None:
        if self._stopped.is_set():
            return
        for item in news.split()[1:]:
            table_id, _, version = item.rpartition(":")
            self._heard(table_id, int(version))
