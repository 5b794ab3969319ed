"""Take English entries apart into gettext's messages, and put translations in their places."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tavolino.wording.template import FIELD, forms_of, placeholders

# Addresses and identifiers, which are the same in every language.
_FIXED = (".url", ".slug", ".implied_verb", ".command")


class Message(NamedTuple):
    """One template; or the singular and the plural, between which the value `counted` chooses."""

    key: str
    branch: str
    english: tuple[str, ...]
    counted: str | None = None

    def context(self, layer: str) -> str:
        """Its `msgctxt`, such as `family: event.drew value=null`."""
        return f"{layer}: {self.key}{self.branch}" if layer else f"{self.key}{self.branch}"

    @property
    def source(self) -> tuple[str, ...]:
        """Its `msgid`. Space at either end is layout, which a translator need not copy."""
        return tuple(text.strip() for text in self.english)

    def faults(self, translation: Sequence[str]) -> list[str]:
        """What is wrong with a translation's placeholders."""
        allowed = placeholders(" ".join(self.english))
        # A singular may say "one" in a word, and need not have what only the plural has.
        always = placeholders(self.english[0]) & placeholders(self.english[-1])
        always -= {f"{{{self.counted}}}", f"{{{self.counted}:number}}"}
        found = []
        for place, text in enumerate(translation, 1):
            needed = placeholders(self.english[-1]) if place == len(translation) else always
            for form in forms_of(text).values():
                found += [f"{each} is missing" for each in sorted(needed - placeholders(form))]
                found += [f"{each} is unknown" for each in sorted(placeholders(form) - allowed)]
                found += [f"stray {mark}" for mark in re.findall(r"[{}|]", FIELD.sub("", form))]
        return list(dict.fromkeys(found))


# Gives what takes a message's place, or None to keep it. For a plural, that is the branches.
Replace = Callable[[Message], Any]


def messages_of(entries: Mapping[str, Any]) -> list[Message]:
    found: list[Message] = []
    rewrite(entries, found.append)
    return found


def rewrite(entries: Mapping[str, Any], replace: Replace) -> dict[str, Any]:
    return {
        key: entry if key.endswith(_FIXED) else _rewrite(key, "", entry, replace)
        for key, entry in entries.items()
    }


def _rewrite(key: str, branch: str, entry: Any, replace: Replace) -> Any:
    if isinstance(entry, str):
        has_words = any(character.isalpha() for character in entry)
        return (has_words and replace(Message(key, branch, (entry,)))) or entry
    name = entry["select"]
    cases = {case: inner for case, inner in entry.items() if case != "select"}
    plural = {}
    if _is_counted(cases):
        plural = {case: cases.pop(case) for case in ("1", "other") if case in cases}
    for case, inner in cases.items():
        cases[case] = _rewrite(key, f"{branch} {name}={case}", inner, replace)
    if plural:
        english = (plural.get("1", plural["other"]), plural["other"])
        plural = replace(Message(key, branch, english, name)) or plural
    return {"select": name, **cases, **plural}


def _is_counted(cases: Mapping[str, Any]) -> bool:
    """Whether `other` is a plural: it stands beside a singular, or alone."""
    singular = cases.get("1", "" if len(cases) == 1 else None)
    return isinstance(singular, str) and isinstance(cases.get("other"), str)
