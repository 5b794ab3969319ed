"""The syntax of a template, and of a translation that gives a word several forms."""

import re

# {name}, {name.index}, {name:kind} and {name:kind/form}
FIELD = re.compile(r"\{(\w+)(?:\.(\d+))?(?::([\w.]+)(?:/(\w+))?)?\}", re.ASCII)
# The value by which an entry chooses among its grammatical forms. No event has such a field.
FORM = "@form"
# The kinds that are not a prefix of other entries.
BUILT_IN = ("", "seat", "number", "percent", "error")

_NEXT_FORM = re.compile(r"\s*\|\s*(?!select\b)(\w+)\s*=\s*", re.ASCII)


def forms_of(text: str) -> dict[str, str]:
    """`Rot|f=rote` is the usual form, called `other`, and one called `f`."""
    usual, *rest = _NEXT_FORM.split(text.strip())
    return {**dict(zip(rest[::2], rest[1::2], strict=True)), "other": usual}


def placeholders(text: str) -> set[str]:
    """Each as English spells it, without a form."""
    return {re.sub(r"/\w+", "", field[0]) for field in FIELD.finditer(text)}
