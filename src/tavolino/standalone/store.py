"""A runtime's `Store`, on rows that browsers keep, so their fields are only ever added to."""

from collections.abc import Callable, Sequence
from typing import Any

from tavolino.runtime.rows import Change, Mark, Stored, TournamentRow, Write
from tavolino.standalone.player_store import RowPlayers
from tavolino.standalone.rows import Rows

_AS_WRITTEN = "code version stamp checksum status changed_at asked_at rescue_at awaited"


class RowStore:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.players = RowPlayers(rows)
        self._tables, self._tournaments = rows["table"], rows["tournament"]

    async def read(self, table_id: str, steps: int = 0) -> Stored | None:
        if (row := self._tables.get(table_id)) is None:
            return None
        fresh = [(seat, text) for seat, text in row["actions"][steps:]]
        return Stored(_mark(row), len(row["actions"]), row["asked_at"], row["setup"], fresh)

    async def marks(self, ids: Sequence[str]) -> dict[str, Mark]:
        return {each: _mark(self._tables[each]) for each in ids if each in self._tables}

    async def write(self, change: Change) -> bool:
        async with self.rows.lock:
            for write in change:
                old = self._tables.get(write.id)
                if (_mark(old) if old else Mark())[:2] != (write.version - 1, write.follows):
                    return False
            await self.rows.change({f"table/{write.id}": self._after(write) for write in change})
        return True

    def listen(self, heard: Callable[[str, int], None]) -> None:
        pass

    async def find_code(self, code: str, ended_after: float) -> str | None:
        tables = [
            (row["began_at"], table_id)
            for table_id, row in self._tables.items()
            if row["code"] == code and (row["status"] != "over" or row["changed_at"] > ended_after)
        ]
        others = (each for each, row in self._tournaments.items() if row["code"] == code)
        return max(tables)[1] if tables else next(others, None)

    # Beats and claims matter only while this program runs, so they are not kept.

    async def beat(self, node: str, now: float) -> dict[str, float]:
        self.rows["node"][node] = now
        return dict(self.rows["node"])

    async def claim_orphans(self, now: float, until: float) -> list[str]:
        rows = self._tables.items()
        due = [
            each for each, row in rows if row["rescue_at"] is not None and row["rescue_at"] <= now
        ]
        await self.renew_claims(due, until)
        return due

    async def renew_claims(self, ids: Sequence[str], until: float) -> None:
        for row in filter(None, map(self._tables.get, ids)):
            if row["rescue_at"] is not None:
                row["rescue_at"] = max(row["rescue_at"], until)

    async def delete_idle(self, started: bool, before: float) -> list[str]:
        async with self.rows.lock:
            idle = [
                each
                for each, row in self._tables.items()
                if (row["status"] != "waiting") == started and row["changed_at"] < before
            ]
            await self.rows.change({f"table/{each}": None for each in idle})
        return idle

    async def read_tournament(
        self, tournament_id: str, known: int
    ) -> tuple[int, str | None] | None:
        row = self._tournaments.get(tournament_id)
        return (
            None if row is None else (row["stamp"], None if row["stamp"] == known else row["state"])
        )

    async def add_tournament(self, row: TournamentRow) -> None:
        await self.replace_tournament(row, 0)

    async def replace_tournament(self, row: TournamentRow, follows: int) -> bool:
        async with self.rows.lock:
            if self._tournaments.get(row.id, {}).get("stamp", 0) != follows:
                return False
            await self.rows.change({f"tournament/{row.id}": row._asdict()})
        return True

    async def delete_idle_tournaments(self, before: float) -> int:
        idle = [each for each, row in self._tournaments.items() if row["changed_at"] < before]
        await self.rows.change({f"tournament/{each}": None for each in idle})
        return len(idle)

    async def close(self) -> None:
        pass

    def _after(self, write: Write) -> dict[str, Any]:
        old = self._tables.get(
            write.id, {"began_at": write.changed_at, "actions": [], "players": {}}
        )
        players = old["players"] | {row.player: row._asdict() for row in write.belongings}
        return {
            **{name: getattr(write, name) for name in _AS_WRITTEN.split()},
            "began_at": old["began_at"],
            "setup": write.setup or old["setup"],
            "actions": [*old["actions"], *write.actions],
            "players": {player: row for player, row in players.items() if row["state"]},
        }


def _mark(row: dict[str, Any]) -> Mark:
    return Mark(row["version"], row["stamp"], row["checksum"])
