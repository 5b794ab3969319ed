"""Read `--sweep KEY=A,B`."""

import json
import re
from pathlib import Path
from typing import Any

from tavolino.cli.inputs import MAX_FILE_BYTES, option_name, option_value
from tavolino.core.errors import OptionError, quoted
from tavolino.core.files import read_file
from tavolino.core.text import printable
from tavolino.specs import configure, describe

_RANGE = re.compile(r"(\d{1,9}) *\.\. *(\d{1,9})")
_LONGEST_RANGE = 1000


def read_sweeps(name: str, typed: list[str]) -> dict[str, dict[str, Any]]:
    """For each swept option, its values by how they were typed."""
    about = {option["name"]: option for option in describe(name)["options"]}
    sweeps: dict[str, dict[str, Any]] = {}
    for pair in typed:
        key, _, listed = pair.partition("=")
        key, labels = option_name(key), _labels(listed)
        if not key or not all(labels):
            raise OptionError("sweep_shape", {"value": quoted(pair)})
        if key in sweeps:
            raise OptionError("sweep_twice", {"value": quoted(key)})
        sweeps[key] = {}
        for label in labels:
            if label in sweeps[key]:
                raise OptionError("sweep_twice", {"value": quoted(f"{key}={label}")})
            sweeps[key][label] = _value(name, about.get(key), label)
    return sweeps


def _labels(listed: str) -> list[str]:
    """Split at the commas that are outside any JSON list or table, and spell out ranges."""
    pieces, depth = [""], 0
    for character in listed:
        depth += (character in "[{") - (character in "]}")
        if character == "," and depth <= 0:
            pieces.append("")
        else:
            pieces[-1] += character
    labels: list[str] = []
    for piece in map(str.strip, pieces):
        if ends := _RANGE.fullmatch(piece):
            numbers = range(int(ends[1]), int(ends[2]) + 1)
            if len(labels) + len(numbers) > _LONGEST_RANGE:
                raise OptionError("sweep_large", {"limit": _LONGEST_RANGE})
            labels += [str(number) for number in numbers] or [""]
        else:
            labels.append(piece)
    return labels


def _value(name: str, option: dict[str, Any] | None, label: str) -> Any:
    value = option_value(label)
    if option is None or option["kind"] == "int" or not isinstance(value, str):
        return value
    if value.lower() in option.get("presets", ()) or "\n" in value:
        return value
    if value.lower() == "default":
        return option["default"]
    if len(value) > 1000 or not _is_file(Path(value)):
        raise OptionError("sweep_value", {"option": option["name"], "value": quoted(label)})
    return _from_file(name, option, Path(value))


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name that is too long to be one
        return False


def _from_file(name: str, option: dict[str, Any], path: Path) -> Any:
    text = read_file(path, MAX_FILE_BYTES)
    try:
        value = text if isinstance(option["default"], str) else json.loads(text)
        configure(name, {option["name"]: value})
    except (ValueError, RecursionError) as fault:
        not_json = OptionError("sweep_json", {"why": printable(str(fault))})
        known = fault if isinstance(fault, OptionError) else not_json
        cause = {"code": known.code, "params": known.params}
        params = {"source": printable(str(path)), "cause": cause}
        raise OptionError("in_file", params, known.game) from None
    return value
