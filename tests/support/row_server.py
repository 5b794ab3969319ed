"""The API on the static site's store, behind a real socket, for the routes' tests."""

import socket
import sys

import uvicorn

from tavolino.api.app import build_app
from tavolino.api.config import Config
from tavolino.api.node import Node
from tavolino.runtime.limits import Limits
from tavolino.runtime.runtime import Runtime
from tavolino.runtime.wall_clock import WallClock
from tavolino.server.logs import start_logging
from tavolino.standalone.rows import Rows
from tavolino.standalone.store import RowStore
from tavolino.workers.jobs import ProcessJobs

if __name__ == "__main__":
    assert "numpy" not in sys.modules
    sys.modules["numpy"] = None  # in a browser, only the jobs have it
    start_logging("info", True)
    jobs = {kind: ProcessJobs(1, 120) for kind in ("bots", "reviews", "replays")}
    limits = Limits(away_seconds=1)
    node = Node(Config(limits=limits), Runtime(RowStore(Rows()), WallClock(), jobs, limits))
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"Open http://127.0.0.1:{listener.getsockname()[1]}/", file=sys.stderr, flush=True)
    config = uvicorn.Config(
        build_app(node),
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=75,
    )
    uvicorn.Server(config).run([listener])
