"""What has happened, kept as one chain that everyone saw and one that each seat alone saw."""

import hashlib
from typing import Any, cast

from mypy_extensions import i64

from tavolino.core.bits import members

Event = dict[str, Any]


class Link:
    """The newest event of an immutable chain. Observations share chains instead of copying."""

    def __init__(self, before: "Link | None", index: i64, event: Event) -> None:
        self.before = before
        self.index = index
        self.event = event
        self.digest = b""


def links_since(newest: Link | None, index: i64) -> list[Link]:
    found: list[Link] = []
    while newest is not None and newest.index >= index:
        found.append(newest)
        newest = newest.before
    found.reverse()
    return found


def chain_of(links: list[Any], newest: Link | None = None) -> Link | None:
    """A chain of (index, event) pairs, the oldest first, that continues `newest`."""
    for index, event in links:
        newest = Link(newest, index, event)
    return newest


def digest(newest: Link | None) -> bytes:
    """A hash of the whole chain; only links that were never hashed cost anything."""
    fresh: list[Link] = []
    while newest is not None and not newest.digest:
        fresh.append(newest)
        newest = newest.before
    running = b"" if newest is None else newest.digest
    for link in reversed(fresh):
        told = f"{link.index}{link.event!r}".encode()
        running = link.digest = hashlib.blake2b(running + told, digest_size=16).digest()
    return running


class Log:
    def __init__(self, public: Link | None, private: list[Link | None]) -> None:
        self.public = public
        self.private = private

    def copy(self) -> "Log":
        return Log(self.public, self.private.copy())

    def tell(self, event: object) -> None:
        """Something that everyone sees, as one of the game's declared events."""
        self.public = Link(self.public, self._length(), cast(Event, event))

    def confide(self, event: object, secret: str, knowers: i64) -> None:
        """The seats in `knowers` see the whole event; the others see None for its `secret`."""
        whole = cast(Event, event)
        for seat in members(knowers):
            self.private[seat] = Link(self.private[seat], self._length(), whole)
        public = whole.copy()
        public[secret] = None
        self.tell(public)

    def _length(self) -> i64:
        return 0 if self.public is None else self.public.index + 1
