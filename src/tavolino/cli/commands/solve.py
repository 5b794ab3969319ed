"""`tavolino solve`: find a game's strategy, check it, print it and export it."""

from pathlib import Path
from typing import Annotated

import typer

from tavolino.cli.inputs import AsJson, OptionsFile, Overwrite, Sets, load_game
from tavolino.core.errors import OptionError
from tavolino.core.files import check_unused
from tavolino.specs import game_names, spec_of

_SOLVABLE = [name for name in game_names() if spec_of(name).solver]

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
    solver = spec_of(loaded.name).solver
    if solver is None:
        raise OptionError("no_solver", {"known": _SOLVABLE})
    if not overwrite:
        tables = sorted(rebuild.glob("*.npz")) if rebuild else []
        for path in filter(None, [export, *tables]):
            check_unused(path)
    solver().solve(loaded, scores, export, rebuild, as_json)
