"""Players and their devices: who a token is, what they hold, and forgetting them."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tavolino.players import forgetting
from tavolino.players.practice import Note
from tavolino.runtime.background import BackgroundTasks
from tavolino.runtime.cache import TableCache
from tavolino.runtime.ports import Clock, PlayerStore
from tavolino.runtime.tournament_cache import TournamentCache
from tavolino.tables import belonging, holdings, keys
from tavolino.tables.refusals import Gone, NotFound, Unauthorized
from tavolino.tables.table import Table
from tavolino.tournaments import entries
from tavolino.tournaments.snapshot import Snapshot

ROUND_SECONDS = 2
# Nodes' clocks differ, and a commit takes time.
_OVERLAP_SECONDS = 30
_MOST_KNOWN = 50_000
_AT_ONCE = 20
_MOST_TOURNAMENTS = 10_000
_EVERY_STATE = ("open", "over", "gone")


class Players:
    def __init__(
        self,
        store: PlayerStore,
        cache: TableCache,
        tournaments: TournamentCache,
        clock: Clock,
        background: BackgroundTasks,
    ) -> None:
        self.store = store
        self._cache = cache
        self._tournaments = tournaments
        self._clock = clock
        self._background = background
        self._site_id = ""
        # Players by device, so that a move costs no reading.
        self._known: dict[str, str] = {}
        self._heard_at = clock.now()
        self._sweeps: dict[str, asyncio.Task[None]] = {}

    async def site_id(self) -> str:
        self._site_id = self._site_id or await self.store.site_id()
        return self._site_id

    async def new_token(self, player: str | None = None) -> str:
        """For another device of this player's, or for a new player."""
        token, player = keys.accept_token(None), player or secrets.token_hex(12)
        await self.store.add_device(keys.key_of(token), player, self._clock.now())
        return token

    async def player_of(self, device: str, fresh: bool = True) -> str:
        """Unless `fresh`, a device that another node has just signed off lasts one round more."""
        player = (not fresh and self._known.get(device)) or await self.store.player_of(device)
        if player is None:
            self._known.pop(device, None)
            raise Unauthorized("unknown_player")
        if len(self._known) >= _MOST_KNOWN:
            self._known.clear()
        self._known[device] = player
        return player

    async def sign_off(self, devices: Sequence[str]) -> None:
        await self.store.end_devices(devices, self._clock.now())
        self._cut_off(set(devices))

    async def hear_of_sign_offs(self) -> None:
        now = self._clock.now()
        self._cut_off(set(await self.store.ended_since(self._heard_at - _OVERLAP_SECONDS)))
        self._heard_at = now

    async def take_seat(self, player: str, table_id: str, token: str) -> bool:
        """Hold a token's seat, here and at every rematch since. False if it has none."""
        taken, key = False, keys.key_of(token)
        following: str | None = table_id

        def hold(table: Table) -> Table:
            nonlocal key
            key = holdings.key_behind(table.room.holdings, key)
            return belonging.hold(table, key, player)

        with suppress(NotFound, Gone):
            while following:
                room = (await self._cache.change(following, hold)).room
                taken |= key in holdings.keys_of(room.holdings, player)
                following = room.next
        return taken

    async def take_entry(self, player: str, tournament_id: str, token: str) -> bool:
        """Hold a token's place in a tournament. False if it has none."""
        try:
            known = (await self._tournaments.look(tournament_id)).tournament
        except (NotFound, Gone):
            return False
        key = holdings.key_behind(known.holdings, keys.key_of(token))
        if key not in holdings.keys_of(entries.hold(known, key, player).holdings, player):
            return False
        await self.note_tournament(player, tournament_id)
        await self._tournaments.change(
            tournament_id, lambda old: entries.hold(old.tournament, key, player)
        )
        return True

    async def note_tournament(self, player: str | None, tournament_id: str) -> None:
        """Before the player is entered, so that no crash can hide an entry from forgetting."""
        if player is not None:
            await self.store.add_notes(
                player, [Note("tournament", tournament_id)], self._clock.now()
            )

    async def tournaments_of(self, player: str, limit: int) -> list[Snapshot]:
        """The latest that still exist."""
        found = []
        for tournament_id in await self.store.notes(player, "tournament", limit):
            with suppress(NotFound, Gone):
                found.append(await self._tournaments.look(tournament_id))
        return found

    async def forget(self, player: str) -> asyncio.Task[None]:
        """Once this returns, some node will see it through. The task is this node's try."""
        await self.store.mark_forgotten(player, self._clock.now())
        await self.sign_off(await self.store.devices(player))
        return self._sweeping(player)

    async def go_on_forgetting(self) -> None:
        """What a node that died left undone, or a request still under way has added."""
        for player in await self.store.forgotten():
            await asyncio.shield(self._sweeping(player))

    def _sweeping(self, player: str) -> asyncio.Task[None]:
        if player not in self._sweeps:
            task = self._sweeps[player] = self._background.run(self._sweep(player))
            task.add_done_callback(lambda _: self._sweeps.pop(player))
        return self._sweeps[player]

    async def _sweep(self, player: str) -> None:
        if devices := await self.store.devices(player):
            await self.sign_off(devices)
        # Tables first, while they still know whose chat is whose. Again afterwards, since a
        # tournament gives its tables their names.
        await self._forget_at_tables(player)
        for seen in await self.tournaments_of(player, _MOST_TOURNAMENTS):
            await self._tournaments.change(
                seen.tournament.id,
                lambda old: forgetting.forget_in_tournament(
                    old.tournament, player, old.status == "over"
                ),
            )
        await self._forget_at_tables(player)
        await self.store.erase(player)

    async def _forget_at_tables(self, player: str) -> None:
        before = None
        while rows := await self.store.games(player, _EVERY_STATE, before, _AT_ONCE):
            await asyncio.gather(*(self._forget_at(row.id, player) for row in rows))
            before = rows[-1].began_at, rows[-1].id

    async def _forget_at(self, table_id: str, player: str) -> None:
        following: str | None = table_id
        with suppress(NotFound, Gone):
            # A rematch that was laid meanwhile is newer than the rows still to come.
            while following:
                old = await self._cache.look(following)
                if player not in holdings.players_in(old.room.holdings):
                    return
                command = partial(forgetting.forget_at_table, player=player)
                following = (await self._cache.change(following, command)).room.next

    def _cut_off(self, devices: set[str]) -> None:
        for device in devices:
            self._known.pop(device, None)
        for cached in self._cache.tables.values() if devices else ():
            for watcher in cached.watchers:
                if watcher.device in devices:
                    watcher.ended = Unauthorized("unknown_player")
                    watcher.changed()
