"""The comments that tell a translator what a message is for, and what its placeholders hold."""

import json
from fnmatch import fnmatchcase
from pathlib import Path

from tavolino.wording.language import SHARED_FOLDER
from tavolino.wording.messages import Message
from tavolino.wording.template import FIELD


class Notes:
    """A folder's `notes.json`, over the shared one. docs/internals/wording.md gives its keys."""

    def __init__(self, folder: Path) -> None:
        self._notes: dict[str, str] = {}
        for file in (SHARED_FOLDER / "notes.json", folder / "notes.json"):
            if file.exists():
                for names, note in json.loads(file.read_text(encoding="utf-8")).items():
                    self._notes |= dict.fromkeys(names.split(", "), note)
        self._patterns = [name for name in self._notes if "{" not in name]

    def purpose(self, message: Message) -> list[str]:
        return [self._notes[each] for each in self._patterns if fnmatchcase(message.key, each)]

    def placeholders(self, message: Message) -> dict[str, str | None]:
        """What each holds; None where nobody has said."""
        found: dict[str, str | None] = {}
        for field in FIELD.finditer(" ".join(message.english)):
            name, _, kind, _ = field.groups()
            general = f"{{:{kind}}}" if kind else f"{{{name}}}"
            names = (f"{message.key} {{{name}}}", field[0], general)
            note = next((self._notes[each] for each in names if each in self._notes), None)
            found[field[0]] = note or (kind and f"from the entries “{kind}”")
        return found

    def comments(self, message: Message) -> list[str]:
        held = [f"{field}: {note}" for field, note in self.placeholders(message).items() if note]
        counted = [f"The plural follows “{message.counted}”."] if message.counted else []
        return [*self.purpose(message), *held, *counted]
