"""A game's options: what each is, and how a given value is checked."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tavolino.core.errors import OptionError, quoted


@dataclass(frozen=True)
class Option:
    name: str
    kind: str
    default: Any
    # Takes the value and the options settled before it; returns the value's one written form.
    check: Callable[[Any, Mapping[str, Any]], Any]
    details: Mapping[str, Any] = field(default_factory=dict)
    assumed: bool = False
    # Added later: at its default it stays out of records and keys, so that neither changed.
    later: bool = False


def whole_number(name: str, value: Any, low: int, high: int) -> int:
    if not isinstance(value, bool):
        try:
            if low <= operator.index(value) <= high:
                return operator.index(value)
        except TypeError:
            pass
    params = {"option": name, "min": low, "max": high, "value": quoted(value)}
    raise OptionError("option_fixed" if low == high else "option_range", params)


def count_option(name: str, default: int, low: int, high: int, *, later: bool = False) -> Option:
    def check(value: Any, _settled: Mapping[str, Any]) -> int:
        return whole_number(name, value, low, high)

    return Option(name, "int", default, check, {"min": low, "max": high}, later=later)


def settle(options: Sequence[Option], given: Mapping[str, Any]) -> dict[str, Any]:
    """Every option's checked value."""
    known = [option.name for option in options]
    for name in given:
        if name not in known:
            raise OptionError("option_unknown", {"option": quoted(name), "known": known})
    settled: dict[str, Any] = {}
    for option in options:
        settled[option.name] = option.check(given.get(option.name, option.default), settled)
    return settled


def written(options: Sequence[Option], settled: Mapping[str, Any]) -> dict[str, Any]:
    """The settled options that a record spells out."""
    silent = [each.name for each in options if each.later and settled[each.name] == each.default]
    return {name: value for name, value in settled.items() if name not in silent}
