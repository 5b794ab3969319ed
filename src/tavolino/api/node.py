"""A runtime as callers meet it, with what each of them is allowed."""

from collections import Counter

from tavolino.api.config import Config
from tavolino.api.heartbeats import Heartbeats
from tavolino.api.open_sockets import OpenSockets
from tavolino.api.rates import Rate
from tavolino.api.retries import Retries
from tavolino.runtime.runtime import Runtime

# A class that opens its pages together needs this many seconds' allowance at once.
_BURST_SECONDS = 20
_TIDY_SECONDS = 10


class Node:
    def __init__(self, config: Config, runtime: Runtime) -> None:
        limits = self.limits = runtime.limits
        self.config = config
        self.runtime = runtime
        self.addresses = config.find_addresses()
        self.retries = Retries()
        self.requests = Rate(
            "too_fast", limits.requests_per_second * _BURST_SECONDS, _BURST_SECONDS
        )
        self.creations = Rate("too_many_tables", limits.tables_per_hour, 3600)
        self.devices = Rate("too_many_players", limits.tables_per_hour, 3600)
        self.guesses = Rate("too_many_guesses", limits.guesses_per_minute, 60)
        # Counted separately, so that a class's mistyped codes cannot lock its teacher out.
        self.passphrases = Rate("too_many_guesses", limits.guesses_per_minute, 60)
        self.chats = Rate("chat_fast", limits.chats_per_minute, 60)
        self.sockets = OpenSockets(limits)
        self.heartbeats = Heartbeats()
        self.refusals: Counter[str] = Counter()
        self.warned_of_proxy = False
        self.uploads = 0

    def start(self) -> None:
        self.runtime.start()
        self.runtime.every(min(_TIDY_SECONDS, self.limits.idle_seconds), self.tidy)

    async def tidy(self) -> None:
        self.addresses = self.config.find_addresses()
        for rate in (
            self.requests,
            self.creations,
            self.devices,
            self.guesses,
            self.passphrases,
            self.chats,
        ):
            rate.forget_rested()

    def timed(self, route: str, status: int, seconds: float) -> None:
        """A hook for metrics, called after each answer."""
