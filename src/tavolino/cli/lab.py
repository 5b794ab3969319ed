"""`tavolino lab`: is this fair, and what if I change that?"""

import json
import shlex
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tavolino.cli.inputs import AsJson, BoardFile, GameName, OptionsFile, Sets, given_options
from tavolino.cli.sweeps import read_sweeps
from tavolino.core.errors import TavolinoError
from tavolino.core.files import check_writable, write_file, writing
from tavolino.core.options import whole_number
from tavolino.extras import needs

if TYPE_CHECKING:
    from tavolino.lab.ledger import Ledger
    from tavolino.lab.pools import Pool

_MOST_JOBS = 1024
_INTERRUPTED = 130


def lab(
    game: GameName,
    bots: Annotated[
        str,
        typer.Option(
            metavar="LEVEL,…",
            help="A level or module:Class for each seat; the last fills any seats left.",
        ),
    ] = "easy",
    games: Annotated[int, typer.Option(help="Games a match, rounded up to whole deals.")] = 1000,
    seed: Annotated[int, typer.Option(help="Fixes every deal and every bot.")] = 0,
    jobs: Annotated[int | None, typer.Option(help="Processes; one a core by default.")] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B", help="A match for each value; also KEY=1..4, or files."),
    ] = None,
    ladder: Annotated[
        bool, typer.Option("--ladder", help="Match each bot against a table of the one before it.")
    ] = False,
    effort: Annotated[int | None, typer.Option(help="Simulations a decision.")] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write an HTML report with charts.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the figures.")] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep every game's record.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start again instead of resuming.")
    ] = False,
    sets: Sets = None,
    options_file: OptionsFile = None,
    board_file: BoardFile = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and report on balance with 95% intervals."""
    from rich.console import Console

    from tavolino.lab.ledger import Ledger
    from tavolino.lab.plan import plan
    from tavolino.lab.results import results
    from tavolino.lab.terminal import print_results

    sweeps = read_sweeps(game, sweep or [])
    # With a swept value in place, since one option can limit another.
    firsts = [f"{key}={json.dumps(next(iter(values.values())))}" for key, values in sweeps.items()]
    options = given_options(game, [*(sets or []), *firsts], options_file, board_file)
    with redirect_stdout(sys.stderr):  # somebody's bot may print as it is loaded
        names = bots.split(",")
        entries = plan(
            game, options, names, games, seed=seed, effort=effort, sweeps=sweeps, ladder=ladder
        )
    ledger = Ledger(entries, records)
    pool = _pool(ledger, jobs, scheduler)
    writers = _writers(report, csv, records)
    if not fresh:
        ledger.resume()
    _play(ledger, pool)
    found = results(ledger)
    try:  # files first, since a reader such as `head` may close the pipe
        for path, written in writers:
            write_file(path, written(found))
    finally:
        if as_json:
            print(json.dumps(found, indent=1))
        else:
            print_results(found, Console(highlight=False))
    ledger.discard()


def _pool(
    ledger: "Ledger", jobs: int | None, scheduler: str | None
) -> "AbstractContextManager[Pool]":
    from tavolino.lab.plan import sources
    from tavolino.lab.pools import cores, dask_pool, local_pool

    if scheduler is None:
        return local_pool(cores() if jobs is None else whole_number("--jobs", jobs, 1, _MOST_JOBS))
    if jobs is not None:
        raise TavolinoError("scheduler_jobs")
    files = sources([bot for entry in ledger.entries for bot in entry.match.lineup]).values()
    return dask_pool(scheduler, sorted({file for file in files if file.parent == Path.cwd()}))


def _writers(
    report: Path | None, csv: Path | None, records: Path | None
) -> list[tuple[Path, Callable[[Any], str]]]:
    """Make sure now of all that the results will need, so that no run ends with nowhere to go."""
    from tavolino.lab.spreadsheet import as_csv

    with needs("lab"):
        import scipy  # noqa: F401

    writers: list[tuple[Path, Callable[[Any], str]]] = [] if csv is None else [(csv, as_csv)]
    if report is not None:
        from tavolino.lab.report import as_html

        command = shlex.join(["tavolino", *sys.argv[1:]])
        writers.append((report, lambda found: as_html(found, command)))
    if records is not None:
        with writing(records):
            records.mkdir(parents=True, exist_ok=True)
    for path, _ in writers:
        check_writable(path)
    return writers


def _play(ledger: "Ledger", opening: "AbstractContextManager[Pool]") -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from tavolino.bots.custom import BotFailure
    from tavolino.lab.running import run

    def done() -> int:
        return ledger.games - ledger.games_left

    def show(workers: int) -> None:
        doing = "Playing" if workers else "Waiting for a worker"
        bar.update(task, completed=done(), description=doing)

    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    if done():
        console.print(f"Resuming after {done():,} of {ledger.games:,} games.")
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Starting", total=ledger.games, completed=done())
    try:
        with opening as pool, bar:
            run(ledger, pool, show)
    except BotFailure as failure:
        raise failure.saved() from None
    except KeyboardInterrupt:
        kept = "The same command goes on from here."
        lost = f"They could not be kept in {ledger.path.parent}."
        stopped = f"Stopped after {done():,} of {ledger.games:,} games."
        console.print(stopped, kept if ledger.can_save else lost)
        raise typer.Exit(_INTERRUPTED) from None
