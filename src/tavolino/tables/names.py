"""What people type: names and chat lines, in any script."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, count

from tavolino.records.annotations import FILLERS, is_blank
from tavolino.tables.refusals import Invalid

# A name is stored and shown to everyone, so these are the same in every language.
_BOT_NAMES = ("Gino", "Rosa", "Enzo", "Lia", "Nino", "Pia")
# These reverse or reorder the sentence around them.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Marks that draw nothing of their own.
_UNSEEN_MARKS = ("VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")
# Cyrillic and Greek letters, and Latin ones and digits, that most fonts draw as another letter.
_TWINS = str.maketrans(
    "АВЕКМНОРСТХУЅІЈаеорсухѕіјһԁ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον" + "I1|0’",
    "ABEKMHOPCTXYSlJaeopcyxsijhd" + "ABEZHlKMNOPTYXov" + "lllO'",
)


def clean_text(typed: str, what: str, limit: int) -> str:
    """`typed` without the space around it, or a refusal whose code begins with `what`."""
    text = typed.strip()
    if len(text) > limit:
        raise Invalid(f"{what}_long", {"limit": limit})
    kinds = {unicodedata.category(character) for character in text}
    if kinds & {"Cc", "Cs", "Zl", "Zp"} or _BIDI_CONTROLS.intersection(text):
        raise Invalid(f"{what}_characters", {})
    if is_blank(text):
        raise Invalid(f"{what}_blank", {})
    return text


def bot_name(taken: Iterable[str]) -> str:
    names = chain(_BOT_NAMES, count(len(_BOT_NAMES) + 1))
    return _first_unlike((f"Bot {name}" for name in names), taken)


def is_bot_name(name: str) -> bool:
    """Whether `bot_name` could have given it. A record can hold any name."""
    return name in (f"Bot {each}" for each in (*_BOT_NAMES, *range(7, 13)))


def label_for(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one that is taken."""
    return _first_unlike((name if n == 1 else f"{name} {n}" for n in count(1)), taken)


def told_apart(names: Sequence[str]) -> list[str]:
    """The names, with a number after each that looks like an earlier one."""
    labels: list[str] = []
    seen: set[str] = set()
    for name in names:
        clashes = name and not seen.isdisjoint(_looks(name))
        labels.append(label_for(name, [*names, *labels]) if clashes else name)
        seen.update(_looks(labels[-1]))
    return labels


def _first_unlike(candidates: Iterable[str], taken: Iterable[str]) -> str:
    seen = {look for name in taken for look in _looks(name)}
    return next(name for name in candidates if seen.isdisjoint(_looks(name)))


@lru_cache(maxsize=4096)
def _looks(name: str) -> tuple[str, ...]:
    """Two names look alike if they share one of these. "IAN" has Ian's, and "AI" has Al's."""
    drawn = "".join(" " if c in FILLERS else c for c in name if not _is_unseen(c))
    plain = " ".join(unicodedata.normalize("NFKC", drawn).split())
    letters = unicodedata.normalize("NFD", plain)
    return letters.casefold(), letters.translate(_TWINS).casefold()


def _is_unseen(character: str) -> bool:
    kind = unicodedata.category(character)
    if kind == "Mn":
        return any(part in unicodedata.name(character, "") for part in _UNSEEN_MARKS)
    return kind == "Cf"
