"""What one node knows of itself and the others, for judging who is present."""

import asyncio
import secrets

from tavolino.tables.room import Room

BEAT_SECONDS = 2.0
# A node that has been silent for this long was frozen, cut off from the database, or is dead.
_SILENCE_SECONDS = 3 * BEAT_SECONDS


class Nodes:
    def __init__(self, now: float) -> None:
        # New at each start, so that what an earlier run stored is known to be stale.
        self.own = secrets.token_hex(4)
        self.dead: frozenset[str] = frozenset()
        self.beat_at: float | None = None
        self.beating = asyncio.Lock()
        # The start and end of the latest time without any node, if this one ended it.
        self.outage: tuple[float, float] | None = None
        self._serving_since = now
        self._failing = False
        self._seen: dict[str, float] = {}
        # By table and key: when someone whose last page here has closed will be away.
        self.missing: dict[str, dict[str, float]] = {}
        # By table: the room in which there was last nothing to correct or wait for.
        self.settled: dict[str, Room] = {}
        # For each table whose correction is being stored: whether to look again afterwards.
        self.correcting: dict[str, bool] = {}

    def serving_since(self, now: float) -> float:
        """Since when this node has been able to store moves without a break."""
        silent = self.beat_at is not None and now > self.beat_at + _SILENCE_SECONDS
        return now if silent or self._failing else self._serving_since

    def beat_failed(self) -> None:
        self._failing = True

    def beat_stored(self, seen: dict[str, float], now: float, away_seconds: float) -> None:
        """`seen` has each node's last beat."""
        since = self.serving_since(now)
        others = [at for node, at in seen.items() if node != self.own]
        last = max([self.beat_at or 0.0, *others])
        if (self.beat_at is None or since == now) and now - last > 2 * BEAT_SECONDS:
            self.outage = last, now
        self._seen.update(seen)
        # After a break, the people of a dead node need time to come back to this one.
        limit = now - max(away_seconds, _SILENCE_SECONDS)
        judging = now >= since + away_seconds
        dead = frozenset(node for node, at in self._seen.items() if judging and at < limit)
        if (since, dead) != (self._serving_since, self.dead):
            self.settled.clear()
        self._serving_since, self._failing, self.beat_at, self.dead = since, False, now, dead

    def is_dead(self, node: str, now: float) -> bool:
        """A node that is new to this one may only just have started."""
        self._seen.setdefault(node, now)
        return node in self.dead and node != self.own

    def is_serving(self, node: str, now: float) -> bool:
        """Whether another node is known to be at work, and not only not yet known to be dead."""
        recently = max(self.serving_since(now), now - _SILENCE_SECONDS)
        return node != self.own and self._seen.get(node, recently) > recently
