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

_GAMES = 1000
_WITHIN, _WITHIN_RANGE = 3.0, (0.1, 25)  # points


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
    games: Annotated[
        int | None,
        typer.Option(
            help="Games a match, rounded up to whole deals.",
            show_default="1000; with --fair, as many as it takes",
        ),
    ] = None,
    fair: Annotated[
        str | None,
        typer.Option(
            metavar="KEY=A..B", help="Find which values of a whole-number option are fair."
        ),
    ] = None,
    within: Annotated[
        float | None,
        typer.Option(metavar="POINTS", help="The precision for --fair.", show_default="3"),
    ] = None,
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

    from tavolino.cli.sweeps import read_range, read_variants
    from tavolino.lab.fair import FairSearch
    from tavolino.lab.output.spreadsheet import game_rows, measure_rows, write_csv
    from tavolino.lab.output.terminal import print_results
    from tavolino.lab.plan import MOST_GAMES, plan
    from tavolino.lab.run.checkpoint import Checkpoint
    from tavolino.lab.stats.fair_answer import fair_results
    from tavolino.lab.stats.results import results

    base = read_options(game, sets, options_file, board_file)
    within = _checked_within(within, fair, bool(variant or sweep or ladder))
    if fair is None:
        variants = read_variants(game, base, variant or [], sweep or [])
    else:
        variants = read_range(game, base, fair)
    if games is None:
        games = _GAMES if fair is None else MOST_GAMES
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
    search = (
        None
        if fair is None
        else FairSearch(experiment, next(iter(variants[0].swept)), within / 100)
    )
    start, purpose = (search.first_look(), [games, within]) if search else (experiment, None)
    checkpoint = Checkpoint(start, records, games_csv is not None, overwrite, purpose)
    with lab_runs.working(everyone, jobs, scheduler, timeout) as workers:
        lab_runs.play(checkpoint, workers, fresh, extend=search.extend if search else None)
    found = fair_results(search, checkpoint) if search else results(checkpoint)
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


def _checked_within(within: float | None, fair: str | None, compares: bool) -> float:
    if fair is None and within is not None:
        raise OptionError("within_alone")
    if fair is not None and compares:
        raise OptionError("fair_alone")
    least, most = _WITHIN_RANGE
    if within is not None and not least <= within <= most:
        raise OptionError(
            "within_range", {"value": f"{within:g}", "least": str(least), "most": most}
        )
    return _WITHIN if within is None else within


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
