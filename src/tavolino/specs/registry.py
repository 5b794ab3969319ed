"""Find a game by its name. `games/__init__.py` lists them."""

from tavolino.core.errors import OptionError, quoted
from tavolino.specs.spec import GameSpec
from tavolino.wording import add_game_wording

_SPECS: dict[str, GameSpec] = {}


def register(spec: GameSpec) -> GameSpec:
    _SPECS[spec.name] = spec
    add_game_wording(spec.name, spec.folder / "wording")
    return spec


def game_names() -> tuple[str, ...]:
    return tuple(_SPECS)


def spec_of(name: object) -> GameSpec:
    """The game of this name, in any case. Raises OptionError."""
    if isinstance(name, str) and (spec := _SPECS.get(name.strip().lower())):
        return spec
    raise OptionError("game_unknown", {"value": quoted(name), "known": list(_SPECS)})
