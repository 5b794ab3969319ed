"""The flags that commands share: above all those that give a game its options."""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from tavolino.core.errors import OptionError, quoted
from tavolino.core.files import read_file
from tavolino.core.game import Game
from tavolino.core.text import printable
from tavolino.records import Record
from tavolino.specs import configure, describe, game_names
from tavolino.wording import THEMES

MAX_FILE_BYTES = 100_000

# tomllib's time and memory grow with the square of a key's parts. An option has two at most.
_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_KEY_PART})[ \t]*+){{32}}")

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(game_names())}.")]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="An option; JSON or a file for a table."),
]
OptionsFile = Annotated[
    list[Path] | None,
    typer.Option("--options", metavar="FILE", help="A TOML file of options; several add up."),
]
BoardFile = Annotated[
    list[Path] | None, typer.Option("--board", metavar="FILE", help="A Penny Sumo picture.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result for programs.")]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace output files that exist already.")
]
Effort = Annotated[
    int | None, typer.Option(metavar="N", help="Simulations for a decision that is searched.")
]
Theme = Annotated[
    str | None, typer.Option(help=f"{' or '.join(THEMES)}; a record's own unless given.")
]

Files = Path | Sequence[Path] | None


class Options:
    """Options as they were given, each with the file that it came from, if any."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self._sources: dict[str, Path | None] = {}

    def put(self, option: str, value: Any, source: Path | None = None) -> None:
        self.values[option], self._sources[option] = value, source

    def put_file(self, path: Path) -> None:
        for option, value in _read_options(path).items():
            if self.values.get(option, value) != value:
                files = [printable(str(each)) for each in (self._sources[option], path)]
                raise OptionError("options_clash", {"option": quoted(option), "files": files})
            self.put(option, value, path)

    def put_typed(self, game: str, option: str, typed: str) -> None:
        """JSON, a preset, `default`, or the name of a file that holds this option."""
        about = next((each for each in describe(game)["options"] if each["name"] == option), None)
        value = option_value(typed)
        if about is None or not isinstance(value, str) or "\n" in value:
            self.put(option, value)
        elif (word := value.strip().lower()) in about.get("presets", ()):
            self.put(option, word)
        elif word == "default":
            self.put(option, about["default"])
        elif _is_file(path := Path(value.strip())):
            self.put(option, _read_option(path, option, about["default"]), path)
        elif about["kind"] == "int" or ("presets" in about and not path.suffix):
            self.put(option, value)  # the option's own check says what it takes
        else:
            raise OptionError("value_unknown", {"option": option, "value": quoted(typed)})

    def __or__(self, later: "Options") -> "Options":
        both = Options()
        both.values, both._sources = self.values | later.values, self._sources | later._sources
        return both

    def checked(self, game: str) -> dict[str, Any]:
        try:
            configure(game, self.values)
        except OptionError as fault:
            for option, source in self._sources.items():
                if source and fault.params.get("option") in (option, quoted(option)):
                    raise _in_file(source, fault) from None
            raise
        return dict(self.values)


def chosen_theme(typed: str | None, record: Record) -> str:
    theme = (record.theme or THEMES[0]) if typed is None else typed.strip().lower()
    if theme not in THEMES:
        raise OptionError("theme_unknown", {"value": quoted(typed), "known": list(THEMES)})
    return theme


def load_game(
    name: str, sets: list[str] | None = None, options_file: Files = None, board_file: Files = None
) -> Game:
    return configure(name, given_options(name, sets, options_file, board_file))


def given_options(
    name: str, sets: list[str] | None, options_file: Files, board_file: Files
) -> dict[str, Any]:
    return read_options(name, sets, options_file, board_file).checked(name)


def read_options(
    name: str, sets: list[str] | None, options_file: Files, board_file: Files
) -> Options:
    """Not yet checked. `--set` wins over the files."""
    given = Options()
    for path in _listed(options_file):
        given.put_file(path)
    if len(boards := _listed(board_file)) > 1:
        raise OptionError("boards_several")
    for path in boards:
        given.put("board", _read_option(path, "board", ""), path)
    for pair in sets or []:
        key, equals, value = pair.partition("=")
        if not equals:
            raise OptionError("set_shape", {"value": quoted(pair)})
        given.put_typed(name, option_name(key), value)
    return given


def option_name(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())


def option_value(typed: str) -> Any:
    try:
        return json.loads(typed)
    except (ValueError, RecursionError):
        return typed


def _listed(files: Files) -> Sequence[Path]:
    return [files] if isinstance(files, Path) else files or []


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):  # a name that cannot be a file's
        return False


def _read_options(path: Path) -> dict[str, Any]:
    written = _parsed(path, read_file(path, MAX_FILE_BYTES))
    if not isinstance(written, dict):
        raise _in_file(path, OptionError("not_options"))
    return {option_name(key): value for key, value in written.items()}


def _read_option(path: Path, option: str, default: Any) -> Any:
    """From a file that holds just its value, or from a file of options."""
    text = read_file(path, MAX_FILE_BYTES)
    if isinstance(default, str) and path.suffix.lower() not in (".toml", ".json"):
        return text
    written = _parsed(path, text)
    if not isinstance(written, dict):
        return written
    named = {option_name(key): value for key, value in written.items()}
    if option in named:
        return named[option]
    if isinstance(default, dict) and named.keys() & default.keys():
        return written
    raise _in_file(path, OptionError("option_absent", {"option": option}))


def _parsed(path: Path, text: str) -> Any:
    """JSON or TOML, whatever the file is called. A fault is told in the terms of the likelier."""
    text = text.replace("\u00a0", " ")  # as pasted from a web page
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as fault:
        as_json = OptionError("file_not_json", {"why": printable(str(fault))})
    if _DEEP_KEY.search(text):
        raise _in_file(path, OptionError("key_too_deep"))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as fault:
        as_toml = OptionError("not_toml", {"why": printable(str(fault))})
    is_json = path.suffix.lower() == ".json" or text.lstrip().startswith("{")
    raise _in_file(path, as_json if is_json else as_toml)


def _in_file(path: Path, fault: OptionError) -> OptionError:
    cause = {"code": fault.code, "params": fault.params}
    return OptionError("in_file", {"source": printable(str(path)), "cause": cause}, fault.game)
