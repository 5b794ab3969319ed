"""The registry of games."""

import copy
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game
from tavolino.core.options import Option, settle, whole_number
from tavolino.games.sicilianos import options as sicilianos_options
from tavolino.games.sicilianos.game import Sicilianos
from tavolino.games.sumo import options as sumo_options
from tavolino.games.sumo.game import Sumo
from tavolino.games.wine import options as wine_options
from tavolino.games.wine.game import Wine


@dataclass(frozen=True)
class _Entry:
    make: Callable[[int, dict[str, Any]], Game]
    options: Sequence[Option]
    fixed_players: int | None = None  # for a game without a `players` option
    newest_rules: int = 1


_GAMES = {
    "wine": _Entry(Wine, wine_options.OPTIONS),
    "sumo": _Entry(Sumo, sumo_options.OPTIONS, fixed_players=2),
    "sicilianos": _Entry(Sicilianos, sicilianos_options.OPTIONS),
}
NAMES = tuple(_GAMES)


def load(name: str, /, *, rules: int | None = None, **options: Any) -> Game:
    """A game by name, with any of its options changed. Raises OptionError."""
    return configure(name, options, rules)


def configure(name: object, options: Mapping[str, Any], rules: object = None) -> Game:
    """`load`, for options that come from a file or a request."""
    name = _known(name)
    entry = _GAMES[name]
    given = dict(options)
    try:
        if entry.fixed_players and "players" in given:
            whole_number("players", given.pop("players"), entry.fixed_players, entry.fixed_players)
        settled = settle(entry.options, given)
    except OptionError as fault:
        raise OptionError(fault.code, fault.params, name) from None
    return _shared(name, _rules_number(rules, entry.newest_rules), json.dumps(settled))


def describe(name: str) -> dict[str, Any]:
    """A game's player counts and options, JSON-ready, for building forms."""
    name = _known(name)
    entry = _GAMES[name]
    options = [
        {
            "name": option.name,
            "kind": option.kind,
            "default": copy.deepcopy(option.default),
            "assumed": option.assumed,
            **copy.deepcopy(dict(option.details)),
        }
        for option in entry.options
    ]
    players = next((option for option in options if option["name"] == "players"), {})
    counts = {
        f"{end}_players": players.get(end, entry.fixed_players) for end in ("min", "max", "default")
    }
    return {"name": name, **counts, "options": options}


def _known(name: object) -> str:
    if isinstance(name, str) and name.strip().lower() in _GAMES:
        return name.strip().lower()
    raise OptionError("game_unknown", {"value": quoted(name), "known": list(NAMES)})


def _rules_number(rules: object, newest: int) -> int:
    if isinstance(rules, int) and rules > newest:
        raise OptionError("rules_newer", {"value": quoted(rules), "newest": newest})
    return newest if rules is None else whole_number("rules", rules, 1, newest)


@lru_cache(maxsize=256)
def _shared(name: str, rules: int, options: str) -> Game:
    return _GAMES[name].make(rules, json.loads(options))
