"""Make a game from its name and options, and describe the options that it takes."""

import copy
import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game
from tavolino.core.options import settle, whole_number
from tavolino.specs.registry import spec_of


def load(name: str, /, *, rules: int | None = None, **options: Any) -> Game:
    """A game by name, with any of its options changed. Raises OptionError."""
    return configure(name, options, rules)


def configure(name: object, options: Mapping[str, Any], rules: object = None) -> Game:
    """`load`, for options that come from a file or a request."""
    spec = spec_of(name)
    given = dict(options)
    try:
        if spec.fixed_players and "players" in given:
            whole_number("players", given.pop("players"), spec.fixed_players, spec.fixed_players)
        settled = settle(spec.options, given)
    except OptionError as fault:
        raise OptionError(fault.code, fault.params, spec.name) from None
    return _shared(spec.name, _rules_number(rules, spec.newest_rules), json.dumps(settled))


def describe(name: str) -> dict[str, Any]:
    """A game's player counts and options, JSON-ready, for building forms."""
    spec = spec_of(name)
    options = [
        {
            "name": option.name,
            "kind": option.kind,
            "default": copy.deepcopy(option.default),
            "assumed": option.assumed,
            **copy.deepcopy(dict(option.details)),
        }
        for option in spec.options
    ]
    players = next((option for option in options if option["name"] == "players"), {})
    counts = {
        f"{end}_players": players.get(end, spec.fixed_players) for end in ("min", "max", "default")
    }
    return {
        "name": spec.name,
        **counts,
        "options": options,
        "presets": {name: copy.deepcopy(dict(each)) for name, each in spec.presets.items()},
        "round_minutes": spec.round_minutes,
    }


def _rules_number(rules: object, newest: int) -> int:
    if isinstance(rules, int) and rules > newest:
        raise OptionError("rules_newer", {"value": quoted(rules), "newest": newest})
    return newest if rules is None else whole_number("rules", rules, 1, newest)


@lru_cache(maxsize=256)
def _shared(name: str, rules: int, options: str) -> Game:
    return spec_of(name).game(rules, json.loads(options))
