"""A bound on the memory of the requests that wait for a pool of workers."""

from collections.abc import Iterator
from contextlib import contextmanager

from tavolino.tables.refusals import Busy

MOST_BYTES = 32 * 2**20
# What a request is counted as besides its upload, so that small ones are bounded too.
REQUEST_BYTES = 64 * 2**10


class Backlog:
    def __init__(self) -> None:
        self.bytes = 0

    @contextmanager
    def holding(self, upload_bytes: int) -> Iterator[None]:
        """The last request may overstep the bound, so that no upload is too large to be served."""
        if self.bytes >= MOST_BYTES:
            raise Busy("server_busy")
        size = REQUEST_BYTES + upload_bytes
        self.bytes += size
        try:
            yield
        finally:
            self.bytes -= size
