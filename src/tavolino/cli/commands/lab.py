"""`tavolino lab`: is this fair, and what if I change that?"""

import json
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from tavolino.bots.own.names import split_names
from tavolino.cli import lab_runs
from tavolino.cli.inputs import (
    AsJson,
    BoardFile,
    GameName,
    OptionsFile,
    Overwrite,
    Sets,
    read_options,
)
from tavolino.cli.lab_runs import Effort, Fresh, Jobs, Scheduler, Seed, Timeout
from tavolino.core.errors import OptionError
from tavolino.core.files import check_unused, check_writable, write_file, writing
from tavolino.core.text import printable
from tavolino.extras import needs


def lab(
    game: GameName,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BOT,…",
            help="A level, LEVEL@EFFORT or module:Class for each seat; the last fills any seats "
            "left. Repeat it to play everything again with other bots.",
            show_default="easy",
        ),
    ] = None,
    games: Annotated[int, typer.Option(help="Games a match, rounded up to whole deals.")] = 1000,
    variant: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]FILE", help="A file of options to compare, or default."),
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B", help="A match for each value; also KEY=1..4, or files."),
    ] = None,
    ladder: Annotated[
        bool, typer.Option("--ladder", help="Match each bot against a table of the one before it.")
    ] = False,
    opening: Annotated[
        int | None,
        typer.Option(help="Random first decisions a seat; each game has its own default."),
    ] = None,
    seed: Seed = 0,
    effort: Effort = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write an HTML report with charts.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the figures.")] = None,
    games_csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep every game's record.")
    ] = None,
    overwrite: Overwrite = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    timeout: Timeout = lab_runs.TIMEOUT,
    fresh: Fresh = False,
    sets: Sets = None,
    options_file: OptionsFile = None,
    board_file: BoardFile = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and report on balance with 95% intervals."""
    from rich.console import Console

    from tavolino.cli.sweeps import read_variants
    from tavolino.lab.output.spreadsheet import game_rows, measure_rows, write_csv
    from tavolino.lab.output.terminal import print_results
    from tavolino.lab.plan import plan
    from tavolino.lab.run.checkpoint import Checkpoint
    from tavolino.lab.stats.results import results

    base = read_options(game, sets, options_file, board_file)
    variants = read_variants(game, base, variant or [], sweep or [])
    lineups = [split_names(each) for each in bots or (["easy", "medium"] if variant else ["easy"])]
    everyone = [bot for lineup in lineups for bot in lineup]
    with lab_runs.loading(everyone):
        experiment = plan(
            game, variants, lineups, games, seed=seed, effort=effort, opening=opening, ladder=ladder
        )
    # Make sure now of all that the results will need, so that no run ends with nowhere to go.
    with needs("lab"):
        import scipy  # noqa: F401
    if report is not None:
        from tavolino.lab.output.report import as_html
    files = [path for path in (csv, games_csv, report) if path is not None]
    _check_outputs(files, records, overwrite)
    checkpoint = Checkpoint(experiment, records, games_csv is not None, overwrite)
    with lab_runs.working(everyone, jobs, scheduler, timeout) as workers:
        lab_runs.play(checkpoint, workers, fresh)
    found = results(checkpoint)
    try:  # files first, since a reader such as `head` may close the pipe
        _check_outputs(files, records, overwrite)  # again, since another run may have filled one
        if csv is not None:
            write_csv(csv, measure_rows(found))
        if games_csv is not None:
            write_csv(games_csv, game_rows(found, checkpoint))
        if report is not None:
            write_file(report, as_html(found, shlex.join(["tavolino", *sys.argv[1:]])))
    finally:
        if as_json:
            print(json.dumps(found, indent=1))
        else:
            print_results(found, Console(highlight=False))
    checkpoint.discard()


def _check_outputs(files: list[Path], records: Path | None, overwrite: bool) -> None:
    if records is not None:
        with writing(records):
            records.mkdir(parents=True, exist_ok=True)
    for at, path in enumerate(files):
        if path.resolve() in [earlier.resolve() for earlier in files[:at]]:
            raise OptionError("output_twice", {"source": printable(str(path))})
        if not overwrite:
            check_unused(path)
    for path in files:
        check_writable(path)
