"""What goes into the store and comes out of it."""

import json
import re
from typing import Literal, NamedTuple

_NOT_ASCII = re.compile("[^\x00-\x7f]+")


class Unavailable(Exception):
    """The database is full, locked or out of reach. A write may or may not have happened."""


class Locked(Unavailable):
    """Another connection holds what this change needs. Nothing was written."""


class Damaged(Exception):
    """The database cannot read this table's rows, though it may read the others."""


class Mark(NamedTuple):
    """Names one version of a table. Its number alone does not: after a failover or a restore,
    another history can reach the same number."""

    version: int = 0
    # Drawn at random for each version.
    stamp: int = 0
    # Runs over all the actions, so it tells whether later ones continue those that a node has.
    checksum: int = 0


class Stored(NamedTuple):
    """A table as it was read, with its actions from the step that was asked for."""

    mark: Mark
    steps: int
    asked_at: float
    setup: str
    actions: list[tuple[int, str]]


class Belonging(NamedTuple):
    """A table among one player's games."""

    player: str
    # `gone` lists nothing, but tells where a name remains. None takes the row away.
    state: Literal["open", "over", "gone"] | None
    game: str = ""
    beaten: int | None = None
    summary: str = ""


class Listed(NamedTuple):
    """One of a player's games, as it is read back."""

    id: str
    began_at: float
    changed_at: float
    awaited: int
    summary: str


class Write(NamedTuple):
    """One new version of a table. It is stored only on top of the version that it follows."""

    id: str
    code: str
    version: int
    status: str
    steps: int
    changed_at: float
    asked_at: float
    # When any node may take up this table's bot turn or clock, if nobody has by then.
    rescue_at: float | None
    # None keeps the stored text.
    setup: str | None
    # The new ones, which end at `steps`.
    actions: list[tuple[int, str]]
    # The stamp of the version before.
    follows: int = 0
    stamp: int = 0
    checksum: int = 0
    # The seats whose people have a prompt, as bits.
    awaited: int = 0
    # Those that this version changes.
    belongings: tuple[Belonging, ...] = ()
    # When any node may look whether someone at this table is owed a notification.
    notify_at: float | None = None

    @property
    def mark(self) -> Mark:
        return Mark(self.version, self.stamp, self.checksum)

    def action_rows(self) -> list[tuple[str, int, int, str]]:
        numbered = enumerate(self.actions, self.steps - len(self.actions))
        return [(self.id, step, seat, text) for step, (seat, text) in numbered]


class Subscription(NamedTuple):
    """Where one device wants its notifications."""

    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    theme: str
    # The host by which the device knows this server.
    site: str


class Subscriber(NamedTuple):
    """A subscription of a player at one table."""

    table_id: str
    player: str
    # The rank of the latest notification that it has had, or had no need of.
    told: int
    busy_until: float
    failures: int
    subscription: Subscription


class Receipt(NamedTuple):
    """A push service's answer. The status is 0 if none came."""

    status: int
    retry_after: float | None = None


class TournamentRow(NamedTuple):
    id: str
    code: str
    # Drawn at random for each version, and never 0.
    stamp: int
    started: bool
    changed_at: float
    state: str


# Writes that are stored together or not at all.
Change = tuple[Write, ...]

# True if a change was stored, False if one of its tables had moved on, or else why it failed.
Outcome = bool | Exception


def ascii_json(text: str) -> str:
    """The same JSON, in characters that a database in any encoding can hold."""
    return text if text.isascii() else _NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], text)
