"""What `lab` and `measure` share: their workers, and a run with its progress bar."""

import math
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tavolino.bots.own.names import BotName
from tavolino.bots.own.turns import BotFailure
from tavolino.core.errors import TavolinoError, quoted
from tavolino.core.options import whole_number
from tavolino.wording import Words

if TYPE_CHECKING:
    from rich.progress import Progress

    from tavolino.lab.run.checkpoint import Checkpoint
    from tavolino.lab.run.executors import Workers

TIMEOUT = 60.0
_MOST_JOBS = 1024
_SECONDS_TO_LOAD = 10
_INTERRUPTED = 130

Seed = Annotated[int, typer.Option(help="Fixes every deal and every bot.")]
Jobs = Annotated[int | None, typer.Option(help="Processes; one a core by default.")]
Effort = Annotated[int | None, typer.Option(help="Simulations a decision.")]
Fresh = Annotated[bool, typer.Option("--fresh", help="Start again instead of resuming.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
Timeout = Annotated[
    float,
    typer.Option(metavar="SECONDS", min=0, help="Your bot's limit for a decision; 0 for none."),
]


@contextmanager
def loading(bots: list[str]) -> Iterator[None]:
    """Somebody's bot may print as it is loaded, or never finish."""
    own = [quoted(bot) for bot in dict.fromkeys(bots) if BotName.of(bot).is_own]
    notice = threading.Timer(_SECONDS_TO_LOAD, _tell, ["lab.loading", {"bots": own}])
    if own:
        notice.start()
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        notice.cancel()


@contextmanager
def working(
    bots: list[str], jobs: int | None, scheduler: str | None, timeout: float
) -> Iterator["Workers"]:
    try:
        with _workers(bots, jobs, scheduler, timeout or math.inf) as workers:
            yield workers
    except BotFailure as failure:
        raise failure.saved() from None


def _workers(
    bots: list[str], jobs: int | None, scheduler: str | None, timeout: float
) -> "AbstractContextManager[Workers]":
    from tavolino.lab.plan import sources
    from tavolino.lab.run import executors
    from tavolino.workers import cores

    if scheduler is None:
        size = cores() if jobs is None else whole_number("--jobs", jobs, 1, _MOST_JOBS)
        return executors.local_workers(size, timeout)
    if jobs is not None:
        raise TavolinoError("scheduler_jobs")
    nearby = {file for file in sources(bots).values() if file.parent == Path.cwd()}
    return executors.dask_workers(scheduler, timeout, sorted(nearby))


def progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def play(
    checkpoint: "Checkpoint",
    workers: "Workers",
    fresh: bool,
    doing: str = "Playing",
    extend: Callable[["Checkpoint"], None] | None = None,
) -> None:
    """`extend` is called each time that all is played, and may add more."""
    from tavolino.lab.run.scheduler import run

    had_workers = True

    def counts() -> dict[str, int]:
        return {"done": checkpoint.games - checkpoint.games_left, "games": checkpoint.games}

    def show(size: int) -> None:
        nonlocal had_workers
        if had_workers and not size:
            _tell("lab.no_workers", {})
        had_workers = size > 0
        bar.update(task, completed=counts()["done"], total=checkpoint.games)

    if not fresh:
        checkpoint.resume()
    if counts()["done"]:
        _tell("lab.resuming", counts())
    bar = progress_bar()
    task = bar.add_task(doing, total=checkpoint.games, completed=counts()["done"])
    try:
        with bar:
            while True:
                run(checkpoint, workers, show)
                if extend:
                    extend(checkpoint)
                if not checkpoint.games_left:
                    break
    except KeyboardInterrupt:
        folder = None if checkpoint.can_save else str(checkpoint.path.parent)
        _tell("lab.stopped", {**counts(), "folder": folder})
        raise typer.Exit(_INTERRUPTED) from None


def _tell(key: str, params: Mapping[str, object]) -> None:
    print(Words().say(key, params), file=sys.stderr, flush=True)
