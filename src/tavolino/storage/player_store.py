"""Players' rows. Each change is one statement, so a node that freezes holds no lock."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from tavolino.players.practice import Note
from tavolino.runtime.rows import Listed
from tavolino.storage.schema import belongings, devices, notes, site, subscriptions, tables

Run = Callable[[sa.Executable], Awaitable[Sequence[Any]]]
"""Executes a statement in a thread, and gives its rows."""

_b, _d, _n = belongings.c, devices.c, notes.c
_FORGOTTEN = "forgotten"
_NEWEST_FIRST = _b.began_at.desc(), _b.table_id.desc()
_LISTED = sa.select(
    _b.table_id, _b.began_at, tables.c.changed_at, tables.c.awaited, _b.summary
).join(tables)


class SqlPlayers:
    """A runtime's `PlayerStore`."""

    def __init__(self, read: Run, write: Run, on_postgres: bool) -> None:
        self._read = read
        self._write = write
        self._insert: Callable[[sa.Table], Any] = (
            postgresql.insert if on_postgres else sqlite.insert
        )

    async def site_id(self) -> str:
        return str((await self._read(sa.select(site.c.value).where(site.c.id == "id")))[0][0])

    async def add_device(self, device: str, player: str, now: float) -> None:
        await self._write(sa.insert(devices).values(id=device, player=player, changed_at=now))

    async def player_of(self, device: str) -> str | None:
        return next(iter(await self._column(sa.select(_d.player).where(_d.id == device))), None)

    async def devices(self, player: str) -> list[str]:
        return await self._column(sa.select(_d.id).where(_d.player == player))

    async def end_devices(self, ended: Sequence[str], now: float) -> None:
        await self._write(sa.delete(subscriptions).where(subscriptions.c.id.in_(ended)))
        await self._write(
            sa.update(devices).where(_d.id.in_(ended)).values(player=None, changed_at=now)
        )

    async def ended_since(self, moment: float) -> list[str]:
        return await self._column(
            sa.select(_d.id).where(_d.player.is_(None), _d.changed_at > moment)
        )

    async def games(
        self, player: str, states: Sequence[str], before: tuple[float, str] | None, limit: int
    ) -> list[Listed]:
        """Each state is read in the order of its index, so nothing long is ever sorted."""
        page = _LISTED.where(_b.player == player).order_by(*_NEWEST_FIRST).limit(limit)
        if before is not None:
            page = page.where(sa.tuple_(_b.began_at, _b.table_id) < before)
        parts = [sa.select(page.where(_b.state == state).subquery()) for state in states]
        rows = [Listed(*row) for row in await self._read(sa.union_all(*parts))]
        return sorted(rows, key=lambda row: (row.began_at, row.id), reverse=True)[:limit]

    async def kept(self, player: str, table_ids: Sequence[str]) -> list[str]:
        own = sa.select(_b.table_id).where(_b.player == player, _b.table_id.in_(table_ids))
        return [table_id for (table_id,) in await self._read(own)]

    async def counted(self, player: str, game: str, limit: int) -> list[Listed]:
        own = _LISTED.where(_b.player == player, _b.state == "over", _b.game == game)
        newest = own.where(_b.beaten.is_not(None)).order_by(*_NEWEST_FIRST).limit(limit)
        return [Listed(*row) for row in await self._read(newest)]

    async def beaten(self, player: str) -> list[tuple[str, int, float]]:
        results = sa.select(_b.game, _b.beaten, sa.func.max(_b.began_at))
        own = results.where(_b.player == player, _b.beaten.is_not(None))
        return [
            (game, level, at)
            for game, level, at in await self._read(own.group_by(_b.game, _b.beaten))
        ]

    async def add_notes(self, player: str, added: Sequence[Note], now: float) -> None:
        rows = [note._asdict() | {"player": player, "noted_at": now} for note in added]
        if rows:
            await self._write(self._insert(notes).values(rows).on_conflict_do_nothing())

    async def notes(self, player: str, kind: str, limit: int) -> dict[str, str]:
        own = sa.select(_n.key, _n.value).where(_n.kind == kind, _n.player == player)
        return dict(await self._read(own.order_by(_n.noted_at.desc()).limit(limit)))

    async def mark_forgotten(self, player: str, now: float) -> None:
        await self.add_notes(player, [Note(_FORGOTTEN, "")], now)

    async def forgotten(self) -> list[str]:
        """Those of whom anything is left."""
        return await self._column(sa.select(_n.player).where(_n.kind == _FORGOTTEN, _is_left()))

    async def erase(self, player: str) -> None:
        await self._write(sa.delete(belongings).where(_b.player == player))
        await self._write(sa.delete(notes).where(_n.player == player, _n.kind != _FORGOTTEN))

    async def clear(self, before: float) -> None:
        await self._write(sa.delete(devices).where(_d.player.is_(None), _d.changed_at < before))
        done = sa.delete(notes).where(_n.kind == _FORGOTTEN, _n.noted_at < before, ~_is_left())
        await self._write(done)

    async def _column(self, query: sa.Executable) -> list[Any]:
        return [row[0] for row in await self._read(query)]


def _is_left() -> sa.ColumnElement[bool]:
    """Of the player in a row of `notes`."""
    other = notes.alias()
    return sa.or_(
        sa.exists().where(_d.player == _n.player),
        sa.exists().where(_b.player == _n.player),
        sa.exists().where(other.c.player == _n.player, other.c.kind != _FORGOTTEN),
    )
