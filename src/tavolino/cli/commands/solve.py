"""`tavolino solve`: find a game's strategy, check it, print it and export it."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tavolino.cli.inputs import AsJson, OptionsFile, Overwrite, Sets, load_game
from tavolino.core.errors import OptionError
from tavolino.core.files import check_unused
from tavolino.specs import game_names, spec_of
from tavolino.wording import Words

_SOLVABLE = [name for name in game_names() if spec_of(name).has("equilibrium")]

Scores = Annotated[
    str | None,
    typer.Option(
        metavar="P/S,…",
        help="Show this round: each living player's poisoned/safe drinks, the Sommelier first.",
    ),
]
Export = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the strategy as JSON.")]
Rebuild = Annotated[
    Path | None,
    typer.Option(metavar="FOLDER", help="Ignore the shipped tables, and write new ones here."),
]


def solve(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"Only {', '.join(_SOLVABLE)}.")],
    sets: Sets = None,
    options_file: OptionsFile = None,
    scores: Scores = None,
    export: Export = None,
    rebuild: Rebuild = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Find an equilibrium, and check it by exact best response."""
    loaded = load_game(game, sets, options_file)
    equilibrium = spec_of(loaded.name).equilibrium
    if equilibrium is None:
        raise OptionError("no_solver", {"known": _SOLVABLE})
    if not overwrite:
        tables = sorted(rebuild.glob("*.npz")) if rebuild else []
        for path in filter(None, [export, *tables]):
            check_unused(path)
    words, columns = Words(loaded.name), (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=Console(stderr=True))

    def stage(name: str, rounds: int) -> Callable[[int], None]:
        progress.start()
        return partial(
            progress.advance, progress.add_task(words.say(f"solve.{name}"), total=rounds)
        )

    try:
        solved = equilibrium.solve(loaded, scores, export, rebuild, stage)
    finally:
        if progress.tasks:
            progress.stop()
    print(json.dumps(solved.facts) if as_json else "\n".join(solved.lines))
