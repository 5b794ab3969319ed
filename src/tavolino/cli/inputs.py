"""The flags that give a game its options, wherever a game is named."""

import json
import tomllib
from pathlib import Path
from typing import Annotated, Any

import typer

from tavolino.core.errors import OptionError, TavolinoError, quoted
from tavolino.core.files import read_file
from tavolino.core.game import Game
from tavolino.core.text import printable
from tavolino.specs import configure, game_names

MAX_FILE_BYTES = 100_000

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(game_names())}.")]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="An option; JSON for a list or table."),
]
OptionsFile = Annotated[
    Path | None, typer.Option("--options", metavar="FILE", help="A TOML file of options.")
]
BoardFile = Annotated[
    Path | None, typer.Option("--board", metavar="FILE", help="A Penny Sumo picture.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result for programs.")]


def load_game(
    name: str,
    sets: list[str] | None = None,
    options_file: Path | None = None,
    board_file: Path | None = None,
) -> Game:
    return configure(name, given_options(name, sets, options_file, board_file))


def given_options(
    name: str, sets: list[str] | None, options_file: Path | None, board_file: Path | None
) -> dict[str, Any]:
    """The options that were given, checked. `--set` wins over the files."""
    given: dict[str, Any] = {}
    sources: dict[str, Path] = {}
    if options_file is not None:
        given = _read_options(options_file)
        sources = dict.fromkeys(given, options_file)
    if board_file is not None:
        given["board"], sources["board"] = read_file(board_file, MAX_FILE_BYTES), board_file
    for pair in sets or []:
        key, equals, value = pair.partition("=")
        if not equals:
            raise OptionError("set_shape", {"value": quoted(pair)})
        given[option_name(key)] = option_value(value)
        sources.pop(option_name(key), None)
    try:
        configure(name, given)
    except OptionError as fault:
        for option, source in sources.items():
            if fault.params.get("option") in (option, quoted(option)):
                raise _in_file(source, fault) from None
        raise
    return given


def option_name(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())


def option_value(typed: str) -> Any:
    try:
        return json.loads(typed)
    except (ValueError, RecursionError):
        return typed


def _read_options(path: Path) -> dict[str, Any]:
    text = read_file(path, MAX_FILE_BYTES).replace("\u00a0", " ")  # as pasted from a web page
    try:
        written = tomllib.loads(text)
    except (ValueError, RecursionError) as fault:
        raise _in_file(path, OptionError("not_toml", {"why": printable(str(fault))})) from None
    return {option_name(key): value for key, value in written.items()}


def _in_file(path: Path, fault: TavolinoError) -> OptionError:
    cause = {"code": fault.code, "params": fault.params}
    return OptionError("in_file", {"source": printable(str(path)), "cause": cause}, fault.game)
