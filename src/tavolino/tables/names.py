"""What people type: names and chat lines, in any script."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from tavolino.tables.refusals import Invalid
from tavolino.wording import Words

# These reverse or reorder the sentence around them.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode calls these letters and symbols, but they draw nothing.
_FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def clean_text(typed: str, what: str, limit: int) -> str:
    """`typed` without the space around it, or a refusal whose code begins with `what`."""
    text = typed.strip()
    if len(text) > limit:
        raise Invalid(f"{what}_long", {"limit": limit})
    kinds = [unicodedata.category(character) for character in text]
    if {"Cc", "Cs", "Zl", "Zp"}.intersection(kinds) or _BIDI_CONTROLS.intersection(text):
        raise Invalid(f"{what}_characters", {})
    # An unassigned character counts as visible: it may be an emoji newer than this Python.
    if not any(
        (kind[0] in "LNPS" or kind == "Cn") and character not in _FILLERS
        for character, kind in zip(text, kinds, strict=True)
    ):
        raise Invalid(f"{what}_blank", {})
    return text


def bot_name(taken: Sequence[str]) -> str:
    words = Words()
    names = (words.say("table.bot_name", {"number": number}) for number in count(1))
    return next(name for name in names if name not in taken)


def told_apart(names: Sequence[str]) -> list[str]:
    """The names, with a number after each that looks like an earlier one."""
    typed = {_look(name) for name in names}
    used: set[str] = set()
    labels = []
    for name in names:
        label = name
        if name and _look(name) in used:
            numbered = (f"{name} {number}" for number in count(2))
            label = next(new for new in numbered if _look(new) not in typed | used)
        used.add(_look(label))
        labels.append(label)
    return labels


def _look(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
