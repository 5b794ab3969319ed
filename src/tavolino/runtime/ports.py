"""What a runtime is handed. A server hands it a database, the wall clock and worker processes."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, TypeVar

from tavolino.players.practice import Note
from tavolino.runtime.rows import (
    Change,
    Listed,
    Mark,
    Receipt,
    Stored,
    Subscriber,
    Subscription,
    TournamentRow,
)

T = TypeVar("T")


class PlayerStore(Protocol):
    """A device is the hash of a token. A player's games are written with their tables."""

    async def site_id(self) -> str:
        """Random, and made with the store."""

    async def add_device(self, device: str, player: str, now: float) -> None: ...

    async def player_of(self, device: str) -> str | None: ...

    async def devices(self, player: str) -> list[str]: ...

    async def end_devices(self, ended: Sequence[str], now: float) -> None: ...

    async def ended_since(self, moment: float) -> list[str]: ...

    async def games(
        self, player: str, states: Sequence[str], before: tuple[float, str] | None, limit: int
    ) -> list[Listed]:
        """The newest first, by when they began and then by id."""

    async def kept(self, player: str, table_ids: Sequence[str]) -> list[str]:
        """Those of these tables of the player's that have not been deleted."""

    async def counted(self, player: str, game: str, limit: int) -> list[Listed]:
        """The newest of the games that count towards strength."""

    async def beaten(self, player: str) -> list[tuple[str, int, float]]:
        """Each game and level among those, with when it last happened."""

    async def add_notes(self, player: str, added: Sequence[Note], now: float) -> None:
        """A note that is there already stays as it is."""

    async def notes(self, player: str, kind: str, limit: int) -> dict[str, str]:
        """The newest first, by key."""

    async def mark_forgotten(self, player: str, now: float) -> None: ...

    async def forgotten(self) -> list[str]:
        """Those so marked of whom anything is left."""

    async def erase(self, player: str) -> None:
        """Whatever is left of a player's rows."""

    async def clear(self, before: float) -> None:
        """Drop the older marks of ended devices, and of players of whom nothing is left."""


class Store(Protocol):
    """Where tables, tournaments and players are kept. Any method may raise `Unavailable`."""

    @property
    def players(self) -> PlayerStore: ...

    async def read(self, table_id: str, steps: int = 0) -> Stored | None:
        """The table, with its actions from `steps` on."""

    async def marks(self, ids: Sequence[str]) -> dict[str, Mark]:
        """The newest version of each of these tables that exists."""

    def write(self, change: Change) -> Awaitable[bool]:
        """True once the change is durable; False if one of its tables has moved on."""

    def listen(self, heard: Callable[[str, int], None]) -> None:
        """Report each table and version that another node stores, if the store can tell."""

    async def find_code(self, code: str, ended_after: float) -> str | None:
        """The id of the newest table, or else the tournament, that has this code."""

    async def beat(self, node: str, now: float) -> dict[str, float]:
        """Say that this node is alive, and learn when each node last did."""

    async def claim_orphans(self, now: float, until: float) -> list[str]:
        """The tables whose `rescue_at` has passed. It is put off, so that one node gets each."""

    async def renew_claims(self, ids: Sequence[str], until: float) -> None: ...

    async def delete_idle(self, started: bool, before: float) -> list[str]:
        """Delete the lobbies, or the games, that have not changed since. Gives their ids."""

    async def read_tournament(
        self, tournament_id: str, known: int
    ) -> tuple[int, str | None] | None:
        """The stamp, and the state unless the stamp is the `known` one."""

    async def add_tournament(self, row: TournamentRow) -> None:
        """A repeat changes nothing."""

    async def replace_tournament(self, row: TournamentRow, follows: int) -> bool:
        """False if the stored stamp is no longer `follows`."""

    async def delete_idle_tournaments(self, before: float) -> int: ...

    async def close(self) -> None: ...


class SubscriptionStore(Protocol):
    """Who wants notifications, and how far each has been told of each table."""

    async def signing_key(self, candidate: str) -> str:
        """The first candidate that any node offered."""

    async def add(self, subscription: Subscription, player: str, now: float) -> None:
        """It replaces the device's last, and any other device's at the same endpoint."""

    async def remove(self, device: str, endpoint: str | None = None) -> None: ...

    async def claim_due(self, now: float, until: float) -> list[str]:
        """The tables with subscribers whose `notify_at` has passed. It is put off to `until`."""

    async def put_off(self, table_id: str, claimed: float, to: float | None) -> None:
        """Unless a change has set `notify_at` since it was claimed."""

    async def subscribers(self, table_ids: Sequence[str]) -> list[Subscriber]: ...

    async def take(self, subscriber: Subscriber, rank: int, now: float, until: float) -> bool:
        """The sole right to send until then. False if it is busy, or has been told as much."""

    async def release(self, device: str, not_before: float, failures: int) -> None: ...

    async def note_told(self, subscriber: Subscriber, rank: int) -> None: ...


class PushServices(Protocol):
    """The browsers' services, which carry a message to a device."""

    async def new_key(self) -> str: ...

    async def public_key(self, key: str) -> str: ...

    async def check(self, subscription: Subscription) -> None:
        """Refuses an endpoint that may not be called, or keys that cannot be used."""

    async def send(
        self, to: Subscription, key: str, message: bytes, topic: str, seconds: int
    ) -> Receipt:
        """The service keeps it for that many seconds, or until the next of its topic."""

    async def close(self) -> None: ...


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float: ...

    def at(self, when: float, ring: Callable[[], None]) -> Alarm: ...


class Jobs(Protocol):
    """Runs work that would hold up the event loop, `size` jobs at a time."""

    @property
    def size(self) -> int: ...

    @property
    def trouble(self) -> str | None:
        """Why no job can be run now, if none can."""

    async def run(self, job: Callable[[], T]) -> T:
        """The job can be pickled. Its errors, and a worker's death, are raised here."""

    def close(self) -> None: ...
