"""Find and merge the JSON files of one game, theme and language."""

import json
from functools import cache
from pathlib import Path
from typing import Any

THEMES = ("classic", "family")

_HERE = Path(__file__).parent
_GAME_FOLDERS: dict[str, Path] = {}


def add_game_wording(game: str, folder: Path) -> None:
    _GAME_FOLDERS[game] = folder


@cache
def catalogue(game: str | None, theme: str = "classic", language: str = "en") -> dict[str, Any]:
    """The shared entries and the game's, overlaid by the theme's. Callers must not change it."""
    roots = [_HERE] if game is None else [_HERE, _GAME_FOLDERS[game]]
    entries: dict[str, Any] = {}
    # English comes first, so that an unfinished translation still says everything.
    for each in dict.fromkeys(("en", language)):
        for layer in (Path(each), Path(each, theme)):
            for root in roots:
                for file in sorted((root / layer).glob("*.json")):
                    entries.update(json.loads(file.read_text(encoding="utf-8")))
    return entries
