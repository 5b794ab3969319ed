"""A runtime's `PlayerStore`, on rows in memory."""

from collections.abc import Sequence
from typing import Any

from tavolino.players.practice import Note
from tavolino.runtime.rows import Listed
from tavolino.standalone.rows import Rows


class RowPlayers:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._devices, self._notes = rows["device"], rows["note"]

    async def site_id(self) -> str:
        return "here"

    async def add_device(self, device: str, player: str, now: float) -> None:
        await self._rows.change({f"device/{device}": {"player": player, "at": now}})

    async def player_of(self, device: str) -> str | None:
        player: str | None = self._devices.get(device, {}).get("player")
        return player

    async def devices(self, player: str) -> list[str]:
        return [device for device, row in self._devices.items() if row["player"] == player]

    async def end_devices(self, ended: Sequence[str], now: float) -> None:
        await self._rows.change({f"device/{each}": {"player": None, "at": now} for each in ended})

    async def ended_since(self, moment: float) -> list[str]:
        return [
            key for key, row in self._devices.items() if not row["player"] and row["at"] > moment
        ]

    async def games(
        self, player: str, states: Sequence[str], before: tuple[float, str] | None, limit: int
    ) -> list[Listed]:
        rows = [listed for listed, own in self._listed(player) if own["state"] in states]
        return [row for row in rows if not before or (row.began_at, row.id) < before][:limit]

    async def kept(self, player: str, table_ids: Sequence[str]) -> list[str]:
        return [row.id for row, _ in self._listed(player) if row.id in table_ids]

    async def counted(self, player: str, game: str, limit: int) -> list[Listed]:
        rows = self._listed(player)
        return [row for row, own in rows if own["game"] == game and own["beaten"] is not None][
            :limit
        ]

    async def beaten(self, player: str) -> list[tuple[str, int, float]]:
        latest = {
            (own["game"], own["beaten"]): row.began_at for row, own in self._listed(player)[::-1]
        }
        return [(game, level, at) for (game, level), at in latest.items() if level is not None]

    async def add_notes(self, player: str, added: Sequence[Note], now: float) -> None:
        async with self._rows.lock:
            rows = {
                f"{player}/{kind}/{key}": {"value": value, "at": now}
                for kind, key, value in added[::-1]
            }
            await self._rows.change(
                {f"note/{k}": row for k, row in rows.items() if k not in self._notes}
            )

    async def notes(self, player: str, kind: str, limit: int) -> dict[str, str]:
        start = f"{player}/{kind}/"
        own = [
            (row["at"], key, row["value"])
            for key, row in self._notes.items()
            if key.startswith(start)
        ]
        return {
            key.removeprefix(start): value for _, key, value in sorted(own, reverse=True)[:limit]
        }

    async def mark_forgotten(self, player: str, now: float) -> None:
        await self._rows.change({f"forgotten/{player}": now})

    async def forgotten(self) -> list[str]:
        return [
            each for each in self._rows["forgotten"] if self._notes_of(each) or self._listed(each)
        ]

    async def erase(self, player: str) -> None:
        async with self._rows.lock:
            changes: dict[str, Any] = {f"note/{key}": None for key in self._notes_of(player)}
            for listed, _ in self._listed(player):
                row = self._rows["table"][listed.id]
                others = {each: own for each, own in row["players"].items() if each != player}
                changes[f"table/{listed.id}"] = row | {"players": others}
            await self._rows.change(changes)

    async def clear(self, before: float) -> None:
        ended = [
            key for key, row in self._devices.items() if not row["player"] and row["at"] < before
        ]
        await self._rows.change({f"device/{key}": None for key in ended})

    def _notes_of(self, player: str) -> list[str]:
        return [key for key in self._notes if key.startswith(f"{player}/")]

    def _listed(self, player: str) -> list[tuple[Listed, dict[str, Any]]]:
        """The newest first."""
        found = [
            (
                Listed(
                    table_id, row["began_at"], row["changed_at"], row["awaited"], own["summary"]
                ),
                own,
            )
            for table_id, row in self._rows["table"].items()
            if (own := row["players"].get(player))
        ]
        return sorted(found, key=lambda pair: (pair[0].began_at, pair[0].id), reverse=True)
