"""Fill a catalogue's templates. The browser's `words.js` does the same."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tavolino.wording.catalogue import catalogue

_FIELD = re.compile(r"\{(\w+)(?:\.(\d+))?(?::([\w.]+))?\}")


class Words:
    """The sentences of one game and theme, with the names of the people at the table."""

    def __init__(
        self, game: str | None = None, theme: str = "classic", names: Sequence[str] = ()
    ) -> None:
        self._entries = catalogue(game, theme)
        self._names = names

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def say(self, key: str, params: Mapping[str, Any] | None = None) -> str:
        values = params or {}
        entry = self._entries[key]
        while isinstance(entry, dict):
            case = _case(values.get(entry["select"]))
            entry = entry[case] if case in entry else entry["other"]
        return _FIELD.sub(lambda field: self._fill(values, field), entry)

    def event(self, event: Mapping[str, Any]) -> str:
        """An event as a sentence; empty if it is not worth one."""
        key = f"event.{event['type']}"
        return self.say(key, event) if key in self else ""

    def action(self, text: str, phase: str | None = None) -> str:
        """An action's text, which is an identifier, as a player would say it."""
        verb, *words = text.split() if "-" not in text else ["step", *text.split("-")]
        values = [int(word) if word.isdigit() else word for word in words]
        key = own if (own := f"do.{verb}.{phase}") in self else f"action.{verb}"
        return self.say(key, dict(zip("abc", values, strict=False))) if key in self else text

    def _fill(self, values: Mapping[str, Any], field: re.Match[str]) -> str:
        name, index, form = field.groups()
        return self._show(values[name][int(index)] if index else values.get(name), form)

    def _show(self, value: Any, form: str | None) -> str:
        if isinstance(value, list | tuple):
            return self._join([text for item in value if (text := self._show(item, form))])
        if form is None:
            return _case(value)
        if form == "seat":
            return self._name(value)
        if form == "number":
            return f"{value:,}"
        if form == "percent":
            return f"{int(value * 100 + 0.5)}%"
        if form == "error":
            return self.say(f"error.{value['code']}", value["params"])
        if isinstance(value, dict):
            return self.say(form, value)
        return self.say(f"{form}.{_case(value)}")

    def _name(self, seat: int) -> str:
        if 0 <= seat < len(self._names):
            return self._names[seat]
        return self.say("seat.unnamed", {"seat": seat})

    def _join(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say("list.and", {"first": ", ".join(items[:-1]), "last": items[-1]})


def _case(value: Any) -> str:
    """Spell a value as JSON does; a list is known by its length."""
    if isinstance(value, list | tuple):
        return str(len(value))
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)
