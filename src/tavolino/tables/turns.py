"""Have bots answer: for their own seats, as stand-ins, and when a turn clock runs out."""

import logging
import secrets

from tavolino.core.errors import TavolinoError
from tavolino.storage.rows import Unavailable
from tavolino.tables import play, thinking
from tavolino.tables.absence import STAND_IN
from tavolino.tables.clock import Due, next_due
from tavolino.tables.hall import Hall
from tavolino.tables.room import Room
from tavolino.tables.table import Table
from tavolino.tables.workers import Workers

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
# After this many failed workers for one prompt, the fault is the bot's and not the machine's.
_FAILURES = 3


class Turns:
    """Two nodes may think about one prompt, but only one answer to it can ever be stored."""

    def __init__(self, hall: Hall, workers: Workers) -> None:
        self._hall = hall
        self._workers = workers
        # For each table that a bot is thinking at: whether to plan again afterwards.
        self._thinking: dict[str, bool] = {}
        hall.on_duty = self.plan

    def plan(self, room: Room, not_before: float = 0.0, failures: int = 0) -> None:
        room.silence()
        if room.id in self._thinking:
            self._thinking[room.id] = True
        elif room.table is not None and (due := next_due(room.table)) is not None:
            when = max(_start_at(room, room.table, due), not_before)
            room.alarm = self._hall.clock.at(when, lambda: self._begin(room.id, failures))

    def _begin(self, table_id: str, failures: int) -> None:
        if table_id not in self._thinking:
            self._thinking[table_id] = False
            self._hall.errands.run(self._take(table_id, failures))

    async def _take(self, table_id: str, failures: int) -> None:
        try:
            with self._hall.hold(table_id) as room:
                trouble = await self._try(room, failures)
        finally:
            again = self._thinking.pop(table_id)
        if trouble is not None:
            room.trouble = trouble
            failures += trouble.code == "worker_failed"
            self.plan(room, self._hall.clock.now() + RETRY_SECONDS, failures)
        elif again:
            self.plan(room)

    async def _try(self, room: Room, failures: int) -> TavolinoError | None:
        try:
            await self._answer(room, failures)
        except Unavailable:
            return TavolinoError("storage_unavailable")
        except TavolinoError as error:
            if error.code in ("no_table", "table_damaged"):
                raise
            return error if error.code == "server_busy" else TavolinoError("worker_failed")
        return None

    async def _answer(self, room: Room, failures: int) -> None:
        table = room.table or await self._hall.refresh(room)
        due = next_due(table)
        if due is None:
            return
        seat, prompt = due.seat, table.prompt_id(due.seat)
        action = _ready(room, prompt)
        if action is None and _start_at(room, table, due) <= self._hall.clock.now():
            action = await self._think(table, seat, failures)
            room.thought = prompt, action
        if action is None or due.when > self._hall.clock.now():
            self.plan(room)
        else:
            await self._hall.change(room.id, lambda new: self._play(new, seat, prompt, action))

    async def _think(self, table: Table, seat: int, failures: int) -> int:
        seen = table.state.observe(seat)
        if failures < _FAILURES:
            level = table.seats[seat].played_by or STAND_IN
            return await self._workers.run(thinking.choose, level, seen)
        log.error("a bot keeps failing, so it plays at random", extra={"table": table.id})
        return secrets.choice(seen.legal_actions)

    def _play(self, table: Table, seat: int, prompt: str, action: int) -> Table:
        """While the bot thought, the person may have answered or taken the seat back."""
        now, clock = self._hall.clock.now(), table.setup.settings.clock
        if not play.is_open(table, seat, prompt):
            return table
        if not table.seats[seat].played_by:
            if clock is None or now < table.asked_at + clock:
                return table
            table = table.with_notice("timeout", seat)
        return play.advance(table, seat, action, now)


def _ready(room: Room, prompt: str) -> int | None:
    return room.thought[1] if room.thought and room.thought[0] == prompt else None


def _start_at(room: Room, table: Table, due: Due) -> float:
    """A bot thinks during the table's pause and not after it, so a strong one is no slower."""
    unprepared = _ready(room, table.prompt_id(due.seat)) is None
    return 0.0 if table.seats[due.seat].played_by and unprepared else due.when
