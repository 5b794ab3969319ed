"""Fill a catalogue's templates. The browser's `words.js` does the same."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tavolino.wording import formats
from tavolino.wording.catalogue import catalogue
from tavolino.wording.language import ENGLISH
from tavolino.wording.template import FIELD, FORM

_CATEGORIES = frozenset(("zero", "one", "two", "few", "many"))


class Words:
    """The sentences of one game, theme and language, with the names of the people at the table."""

    def __init__(
        self,
        game: str | None = None,
        theme: str = "classic",
        names: Sequence[str] = (),
        language: str = ENGLISH,
    ) -> None:
        self._entries = catalogue(game, theme, language)
        self._names = names
        self.language = language

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def say(self, key: str, params: Mapping[str, Any] | None = None) -> str:
        values = params or {}
        entry = self._entries[key]
        while isinstance(entry, dict):
            entry = self._choose(entry, values.get(entry["select"]))
        return FIELD.sub(lambda field: self._fill(values, field), entry)

    def event(self, event: Mapping[str, Any]) -> str:
        """An event as a sentence; empty if it is not worth one."""
        key = f"event.{event['type']}"
        return self.say(key, event) if key in self else ""

    def action(self, text: str, phase: str | None = None) -> str:
        """An action's text, which is an identifier, as a player would say it."""
        verb, *words = text.split(" ")
        if f"action.{verb}" not in self and "game.implied_verb" in self:
            verb, words = self.say("game.implied_verb"), re.split(r"[ -]", text)
        values = [int(word) if re.fullmatch(r"[0-9]+", word) else word for word in words]
        key = self._first(f"do.{verb}.{phase}", f"action.{verb}")
        return self.say(key, dict(zip("abc", values, strict=False))) if key else text

    def name(self, seat: int) -> str:
        if 0 <= seat < len(self._names):
            return self._names[seat]
        return self.say("seat.unnamed", {"seat": seat})

    def number(self, amount: float) -> str:
        return formats.number(amount, self.language)

    def percent(self, share: float) -> str:
        return formats.percent(share, self.language)

    def list(self, items: Sequence[str]) -> str:
        return formats.listed(items, self.language)

    def _first(self, *keys: str) -> str | None:
        return next((key for key in keys if key in self), None)

    def _choose(self, choice: Mapping[str, Any], value: Any) -> Any:
        value = len(value) if isinstance(value, list | tuple) else value
        case = _spell(value)
        if case not in choice and type(value) in (int, float) and _CATEGORIES & choice.keys():
            case = formats.plural_category(value, self.language)
        return choice[case if case in choice and case != "select" else "other"]

    def _fill(self, values: Mapping[str, Any], field: re.Match[str]) -> str:
        name, index, kind, form = field.groups()
        return self._show(values[name][int(index)] if index else values.get(name), kind, form)

    def _show(self, value: Any, kind: str | None, form: str | None) -> str:
        if isinstance(value, list | tuple):
            return self.list([text for item in value if (text := self._show(item, kind, form))])
        if kind is None:
            return _spell(value)
        if kind == "seat":
            return self.name(value)
        if kind == "number":
            return self.number(value)
        if kind == "percent":
            return self.percent(value)
        if kind == "error":
            return self.say(f"error.{value['code']}", value["params"])
        if isinstance(value, dict):
            return self.say(kind, {**value, FORM: form})
        return self.say(f"{kind}.{_spell(value)}", {FORM: form})


def _spell(value: Any) -> str:
    """As JavaScript spells it."""
    if value is None:
        return "null"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).lower() if isinstance(value, bool) else str(value)
