"""What FastAPI cannot see for itself: the token, and each game's views and events."""

from typing import Any

from pydantic import TypeAdapter

from tavolino.specs import game_names
from tavolino.specs.models import models_of

_SCHEMAS = "#/components/schemas/"


def complete(description: dict[str, Any]) -> dict[str, Any]:
    components = description["components"]
    components["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer"},
        "player": {"type": "apiKey", "in": "header", "name": "Tavolino-Player"},
    }
    for name in game_names():
        components["schemas"] |= _schemas_of(name)
    for part in ("View", "Event"):
        each = [{"$ref": f"{_SCHEMAS}{name.title()}{part}"} for name in game_names()]
        components["schemas"][f"Game{part}"] = {"anyOf": each}
    return description


def _schemas_of(name: str) -> dict[str, Any]:
    """Each under the game's name, such as `WineView`."""
    prefix, schemas = name.title(), {}
    for part, model in zip(("View", "Event"), models_of(name), strict=True):
        schema = TypeAdapter(model).json_schema(ref_template=f"{_SCHEMAS}{prefix}{{model}}")
        for title, each in (schema.pop("$defs", {}) | {part: schema}).items():
            schemas[prefix + title] = each
    return schemas
