"""Which languages there are, and which of them a reader has asked for."""

import re
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path

ENGLISH = "en"
SHARED_FOLDER = Path(__file__).parent
# What the running command prints in. Nothing that is stored or served follows it.
COMMAND_LANGUAGE = ContextVar("command_language", default=ENGLISH)

_FILE_NAME = re.compile(r"[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2}|_\d{3})?", re.ASCII)
_WEIGHT = re.compile(r"q\s*=\s*(1(?:\.0*)?|0?\.\d+|0\.?)", re.ASCII | re.IGNORECASE)
_MOST_WISHES = 32


@cache
def languages() -> tuple[str, ...]:
    """English, and the tag of each PO file in the shared folder: `pt_BR.po` is `pt-BR`."""
    names = sorted(file.stem for file in SHARED_FOLDER.glob("*.po"))
    tags = [name.replace("_", "-") for name in names if _FILE_NAME.fullmatch(name)]
    return tuple(dict.fromkeys([ENGLISH, *tags]))


def po_file(folder: Path, language: str) -> Path:
    return folder / f"{language.replace('-', '_')}.po"


def find_language(asked: str) -> str | None:
    """The language that serves `de`, `de-AT` or `de_DE.UTF-8`, if any does."""
    wanted = re.split(r"[-_]", re.split(r"[.@]", asked.strip().lower())[0])
    offered = {tag: tag.lower().split("-") for tag in languages()}
    related = [tag for tag, parts in offered.items() if parts[0] == wanted[0]]
    # Sorted by name, so a tie goes to the language without a region.
    return max(related, key=lambda tag: len({*offered[tag]} & {*wanted}), default=None)


@lru_cache(maxsize=256)
def negotiate(accept_language: str) -> str:
    """The best language for an `Accept-Language` header, of which junk is skipped."""
    best, best_weight = ENGLISH, 0.0
    for wish in accept_language.split(",")[:_MOST_WISHES]:
        tag, _, rest = (part.strip() for part in wish.partition(";"))
        language = ENGLISH if tag == "*" else find_language(tag)
        stated = _WEIGHT.fullmatch(rest or "q=1")
        if language and stated and float(stated[1]) > best_weight:
            best, best_weight = language, float(stated[1])
    return best
