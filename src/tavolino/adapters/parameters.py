"""Options as OpenSpiel parameters, which are flat and are silently cut at a comma."""

from typing import Any

from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game
from tavolino.specs import configure, describe

Parameters = dict[str, int | str]


def defaults(name: str) -> Parameters:
    return parameters_of(configure(name, {}))


def parameters_of(game: Game) -> Parameters:
    """Every option in the one spelling that survives OpenSpiel's game strings."""
    options = game.options
    spelled: Parameters = {"players": game.players}
    for option in describe(game.name)["options"]:
        spelled[option["name"]] = _spell(option, options[option["name"]])
    return spelled


def game_of(name: str, parameters: Parameters) -> Game:
    options: dict[str, Any] = dict(parameters)
    for option in describe(name)["options"]:
        given = parameters.get(option["name"])
        if isinstance(given, str):
            try:
                options[option["name"]] = _read(option["kind"], given)
            except ValueError:
                example = _spell(option, option["default"])
                params = {"option": option["name"], "value": quoted(given), "example": example}
                raise OptionError("parameter_shape", params, name) from None
    return configure(name, options)


def _spell(option: dict[str, Any], value: Any) -> int | str:
    match option["kind"]:
        case "board":
            presets = {picture: name for name, picture in option["presets"].items()}
            return str(presets.get(value) or value.replace("\n", "/").replace(" ", "_"))
        case "amounts":
            # A lone amount keeps its semicolon, or OpenSpiel would read it back as a number.
            return ";".join(map(str, value)) + (";" if len(value) == 1 else "")
        case "colour_map":
            return ";".join(f"{key}:{entry}" for key, entry in value.items())
        case "colour_sets":
            return ";".join(f"{key}:{'+'.join(entry)}" for key, entry in value.items())
    return int(value)


def _read(kind: str, text: str) -> Any:
    if kind == "board":
        return text.replace("/", "\n").replace("_", " ")
    if "," in text:
        raise ValueError(text)
    entries = [entry for entry in text.split(";") if entry.strip()]
    if kind == "amounts":
        return [int(entry) for entry in entries]
    table = dict(entry.split(":") for entry in entries)
    if len(table) < len(entries):
        raise ValueError(text)
    if kind == "colour_sets":
        return {key: entry.split("+") for key, entry in table.items()}
    return table
