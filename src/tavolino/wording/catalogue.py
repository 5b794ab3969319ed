"""Merge the entries of one game, theme and language."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from tavolino.wording.language import ENGLISH, SHARED_FOLDER

Theme = Literal["classic", "family"]
THEMES: tuple[str, ...] = get_args(Theme)
GAME_FOLDERS: dict[str, Path] = {}


def add_game_wording(game: str, folder: Path) -> None:
    GAME_FOLDERS[game] = folder


@cache
def catalogue(
    game: str | None, theme: str = "classic", language: str = ENGLISH, untranslated: bool = True
) -> dict[str, Any]:
    """The shared entries and the game's, overlaid by the theme's. Callers must not change it.

    `untranslated` are those for researchers and operators, which are English in every language.
    """
    folders = [SHARED_FOLDER] if game is None else [SHARED_FOLDER, GAME_FOLDERS[game]]
    merged: dict[str, Any] = {}
    # Each layer is translated by itself, so that a gap in a theme falls to that theme's English.
    for layer in ("", theme):
        for folder in folders:
            entries = read_english(folder, layer, untranslated)
            if language != ENGLISH:
                # Imported here, since Babel would slow the start of every command.
                from tavolino.wording.translation import translate

                entries = translate(entries, folder, language, (theme, layer))
            merged |= entries
    return merged


def read_english(folder: Path, layer: str, untranslated: bool) -> dict[str, Any]:
    """The entries of a theme's own folder, or with an empty `layer` those of every theme."""
    entries: dict[str, Any] = {}
    for file in sorted((folder / ENGLISH / layer).glob("*.json")):
        if untranslated or not file.name.endswith(".untranslated.json"):
            entries |= json.loads(file.read_text(encoding="utf-8"))
    return entries
