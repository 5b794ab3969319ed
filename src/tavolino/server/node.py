"""A node on a database and worker processes, which can say how it is doing."""

import functools
import logging

import sqlalchemy as sa
from prometheus_client import Histogram

from tavolino.api.config import Config
from tavolino.api.node import Node
from tavolino.runtime.runtime import JobKind, Runtime
from tavolino.runtime.wall_clock import WallClock
from tavolino.server.push import WebPush
from tavolino.server.readiness import Readiness
from tavolino.storage.store import SqlStore
from tavolino.workers.jobs import ProcessJobs

log = logging.getLogger(__name__)

# The top level thinks for 1.5 s, so a worker that takes this long has hung or is very slow.
_DECISION_SECONDS = 8
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class ServerNode(Node):
    def __init__(self, config: Config, engine: sa.Engine) -> None:
        limits = config.limits
        self.store = SqlStore(engine)
        self.workers: dict[JobKind, ProcessJobs] = {
            "bots": ProcessJobs(limits.bot_workers, min(limits.job_seconds, _DECISION_SECONDS)),
            "reviews": ProcessJobs(1, limits.job_seconds, niceness=10),
            "replays": ProcessJobs(1, limits.job_seconds),
        }
        push = self.store.subscriptions, WebPush(config.push_services)
        runtime = Runtime(self.store, WallClock(), self.workers, limits, config.keep_days, push)
        super().__init__(config, runtime)
        self.readiness = Readiness(self.store, self.workers.values())
        self.timings = Histogram(
            "tavolino_request_seconds",
            "Time to answer, by call and status.",
            ["call", "status"],
            buckets=_BUCKETS,
            registry=None,
        )
        self._timing = functools.cache(self.timings.labels)

    def start(self) -> None:
        super().start()
        self.runtime.every(5, self.readiness.check)

    async def tidy(self) -> None:
        await super().tidy()
        for workers in self.workers.values():
            workers.rest()

    def timed(self, route: str, status: int, seconds: float) -> None:
        self._timing(route, status).observe(seconds)
        if log.isEnabledFor(logging.DEBUG):
            log.debug("request", extra={"call": route, "status": status, "seconds": seconds})
