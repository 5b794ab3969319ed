"""A game's declared types, joined with what the engine adds to every game's."""

from functools import cache
from typing import Any, Literal, NamedTuple, Union, get_args, get_type_hints

from typing_extensions import TypeAliasType, TypedDict

from tavolino.specs.registry import spec_of

# Any game's. The OpenAPI description puts every game's own types in their place.
GameView = TypeAliasType("GameView", dict[str, Any])
GameEvent = TypeAliasType("GameEvent", dict[str, Any])


class Revealed(TypedDict):
    type: Literal["revealed"]
    actions: list[tuple[int, str]]


class Models(NamedTuple):
    view: Any
    event: Any


@cache
def models_of(name: str) -> Models:
    """The types of an observation's `view`, and of each of its `events`."""
    view, result, event = spec_of(name).schema
    seen = _extended("View", view, actors=list[int], result=result | None)
    ended = _extended("Ended", result, type=Literal["ended"])
    events = Union[*(get_args(event) or [event]), ended, Revealed]  # type: ignore[valid-type]
    return Models(seen, events)


def _extended(name: str, base: Any, **more: Any) -> Any:
    fields = get_type_hints(base, include_extras=True) | more
    return TypedDict(name, fields)  # type: ignore[operator]
