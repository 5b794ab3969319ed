"""What the top level knows of earlier games. Bots keep nothing, so it is read from the store."""

from tavolino import bots
from tavolino.bots.ladder import TOP, level_number
from tavolino.core.game import Observation
from tavolino.runtime.cache import TableCache
from tavolino.runtime.job_queue import JobQueue
from tavolino.specs import spec_of
from tavolino.specs.parts import Habit
from tavolino.tables import permissions, series
from tavolino.tables.refusals import Gone, NotFound
from tavolino.tables.table import Table


def reads_habits(table: Table, seat: int) -> bool:
    level = table.seats[seat].level
    return level is not None and level_number(level) == TOP and spec_of(table.room.game).remembers


async def earlier(cache: TableCache, table: Table, seat: int) -> list[Observation]:
    """The bot's own last observation of each finished game against these people, oldest first."""
    games = []
    for table_id, then in series.seats_in(table, seat):
        try:
            played = await cache.look(table_id)
        except (NotFound, Gone):
            continue  # It has been cleared away, and the bot does without.
        if played.status == "over":
            games.append(played.state.observe(then))
    return games


async def noticed(cache: TableCache, queue: JobQueue, table: Table) -> tuple[int, list[Habit]]:
    """After a game: in how many games the top level watched the people here, and what it saw."""
    permissions.check_status(table, "over")
    seat = next((n for n in range(len(table.seats)) if reads_habits(table, n)), None)
    games = [] if seat is None else await earlier(cache, table, seat)
    if seat is None or not games:
        return 0, []
    # The habits are told by the seats of the last game watched, which may not be this one.
    turned = seat - (games[-1].seat or 0)
    habits = []
    for habit in await queue.call(bots.noticed, games):
        rival = (habit["seat"] + turned) % len(table.seats)
        if table.seats[rival].key:
            params = habit["params"] | {"seat": rival}
            habits.append(Habit(seat=rival, key=habit["key"], params=params))
    return len(games), habits
