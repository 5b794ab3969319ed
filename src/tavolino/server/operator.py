"""What whoever runs a server can do to a person's place. It is one more node for a moment, so
the serving ones hear of each change as they hear of each other's."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Literal, NamedTuple

import sqlalchemy as sa

from tavolino.core.errors import TavolinoError
from tavolino.players import forgetting
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cache import TableCache
from tavolino.runtime.limits import Limits
from tavolino.runtime.players import Players
from tavolino.runtime.presence import Presence
from tavolino.runtime.tournament_cache import TournamentCache
from tavolino.runtime.wall_clock import WallClock
from tavolino.storage import inventory
from tavolino.storage.store import SqlStore
from tavolino.tables import belonging, holdings, keys
from tavolino.tables.refusals import Conflict, Gone, NotFound
from tavolino.tables.room import REMOVED
from tavolino.tables.table import Table
from tavolino.tournaments import entries
from tavolino.tournaments.snapshot import Snapshot
from tavolino.tournaments.tournament import Tournament

Who = int | Literal["host"]


class Person(NamedTuple):
    key: str
    # Empty for a host or an organiser without a seat.
    name: str
    player: str | None
    # The tournament, or else the table, that decides whose the key is.
    place: Tournament | Table


class Operator:
    """It plays no bot's turn: a serving node takes up any that a change makes due."""

    def __init__(self, engine: sa.Engine, store: SqlStore, background: BackgroundTasks) -> None:
        clock, limits = WallClock(), Limits()
        self._engine = engine
        self._cache = cache = TableCache(store, clock, background, limits.tables)
        presence = Presence(cache, store, clock, background, limits)
        self.tournaments = TournamentCache(cache, presence, store, clock)
        self._players = Players(store.players, cache, self.tournaments, clock, background)

    async def find(self, place: str, who: Who) -> Person:
        """At a table by seat, or in a tournament by the player's number."""
        if await self.tournaments.exists(place):
            tournament = (await self.tournaments.look(place)).tournament
            return _entrant(
                tournament, tournament.organiser if who == "host" else tournament.player(who).key
            )
        table = await self._cache.look(place)
        key = table.room.host if who == "host" else table.person_at(who).key
        if key is None or key == REMOVED:
            raise Conflict("no_person")
        if table.room.tournament:
            return _entrant((await self.tournaments.look(table.room.tournament)).tournament, key)
        seat, owners = table.find(key), holdings.players_of(table.room.holdings, key)
        return Person(
            key, "" if seat is None else table.room.labels[seat], next(iter(owners), None), table
        )

    async def forget(self, person: Person) -> None:
        if person.player is not None:
            await (await self._players.forget(person.player))
            return
        place = person.place
        for table in await self._tables_of(person):
            await self._cache.change(table.id, partial(forgetting.forget_key, key=person.key))
        if isinstance(place, Tournament):
            await self.tournaments.change(
                place.id,
                lambda old: forgetting.forget_entrant(
                    old.tournament, person.key, old.status == "over"
                ),
            )

    async def link(self, person: Person) -> tuple[str, str]:
        """The page and the token of a link that replaces all that held the person's place."""
        token, place = keys.accept_token(None), person.place
        old, new = person.key, keys.key_of(token)
        tables = await self._tables_of(person)
        if isinstance(place, Tournament):
            await self.tournaments.change(place.id, partial(_rekeyed, old=old, new=new))
            for table in tables:
                if table.status == "playing" and (seat := table.find(old)) is not None:
                    await self._cache.change(
                        table.id, partial(Table.with_notice, kind="relinked", seat=seat)
                    )
            return f"tournament/{place.id}", token
        seated = [table for table in tables if table.knows(old)]
        for table in seated:
            await self._cache.change(table.id, partial(belonging.relink, old=old, new=new))
        # From the first, so that whoever opens it has the whole series again.
        return f"t/{seated[-1].id}", token

    async def _tables_of(self, person: Person) -> list[Table]:
        """Those of the series or the tournament that have any trace of the person."""
        place, found = person.place, []
        code = place.id if isinstance(place, Tournament) else place.room.code
        for table_id in inventory.with_code(self._engine, code):
            with suppress(NotFound, Gone):
                found.append(await self._cache.look(table_id))
        return [table for table in found if belonging.remembers(table, person.key)]


@asynccontextmanager
async def operator_of(engine: sa.Engine) -> AsyncIterator[Operator]:
    store, background = SqlStore(engine), BackgroundTasks()
    try:
        yield Operator(engine, store, background)
    finally:
        await background.close()
        await store.close()


def _entrant(tournament: Tournament, key: str) -> Person:
    entrant, owners = tournament.find(key), holdings.players_of(tournament.holdings, key)
    if entrant is None and key != tournament.organiser:
        raise Conflict("no_person")
    return Person(key, entrant.name if entrant else "", next(iter(owners), None), tournament)


def _rekeyed(seen: Snapshot, old: str, new: str) -> Tournament:
    tournament = seen.tournament
    if old == tournament.organiser:
        return entries.rekey_organiser(tournament, new)
    if (entrant := tournament.find(old)) is None:
        raise TavolinoError("no_person")
    return entries.rekey(tournament, tournament.organiser, entrant.id, new)
