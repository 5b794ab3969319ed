"""What a runtime is handed. A server hands it a database, the wall clock and worker processes."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, TypeVar

from tavolino.runtime.rows import Change, Mark, Stored, TournamentRow

T = TypeVar("T")


class Store(Protocol):
    """Where tables and tournaments are kept. Any method may raise `Unavailable`."""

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
