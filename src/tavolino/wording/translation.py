"""Read a language's PO file, and lay it over the English entries."""

import codecs
import gettext
import io
import logging
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as PoMessage
from babel.messages.pofile import PoFileError, read_po

from tavolino.wording.formats import plural_category
from tavolino.wording.language import po_file
from tavolino.wording.messages import Message, rewrite
from tavolino.wording.template import FORM, forms_of

log = logging.getLogger(__name__)

# Among these is a whole number of every plural category, in every language.
_SAMPLE_COUNTS = (*range(200), 1_000_000)
# An entry that gettext has commented out, with its flags. Babel cannot parse its `#~|` lines.
_OBSOLETE = re.compile(rb"^(?:#(?!~).*\n)*+(?:#~.*\n?)+", re.MULTILINE)


class Unreadable(Exception):
    """A PO file that cannot be used at all."""


class Translation(NamedTuple):
    """One PO file."""

    po: Catalog
    by_context: dict[str | None, PoMessage]
    # For each of CLDR's plural categories, the number of its `msgstr`.
    plural_forms: dict[str, int]

    def faults(self, message: Message, layer: str) -> list[str]:
        """Why English is used in its place; nothing if it is not."""
        found = self.by_context.get(message.context(layer))
        if found is None or not any(text.strip() for text in as_tuple(found.string)):
            return ["missing"]
        if found.fuzzy or as_tuple(found.id) != message.source:
            return ["stale"]
        texts = as_tuple(found.string)
        if not all(text.strip() for text in texts):
            return ["a plural form is missing"]
        return message.faults(texts)

    def entry(self, message: Message, layer: str) -> Any:
        if self.faults(message, layer):
            return None
        texts = as_tuple(self.by_context[message.context(layer)].string)
        entries = [_entry(text, message.english[-1]) for text in texts]
        if message.counted is None:
            return entries[0]
        # Where `other` is only for fractions, as in Polish, a PO file has no form for it.
        other = entries[self.plural_forms.get("other", -1)]
        special = {name: entries[n] for name, n in self.plural_forms.items() if entries[n] != other}
        return {**special, "other": other}


def translate(
    entries: Mapping[str, Any], folder: Path, language: str, layers: Sequence[str]
) -> dict[str, Any]:
    """Each message from the first of the layers that has it, or else in English."""
    translation = _usable_translation(folder, language)

    def replace(message: Message) -> Any:
        return next(filter(None, (translation.entry(message, layer) for layer in layers)), None)

    return rewrite(entries, replace)


def read_translation(folder: Path, language: str) -> Translation:
    """A file that is not there is an empty one."""
    file = po_file(folder, language)
    try:
        content = file.read_bytes().removeprefix(codecs.BOM_UTF8) if file.exists() else b""
        content = b"\n".join(content.splitlines())
        # Obsolete lines are left blank, so that a fault's line number is still right.
        content = _OBSOLETE.sub(lambda entry: b"\n" * entry[0].count(b"\n"), content)
        po = read_po(io.BytesIO(content), file.stem, ignore_obsolete=True, abort_invalid=True)
        form_for = gettext.c2py(po.plural_expr)
        samples = {count: form_for(count) for count in _SAMPLE_COUNTS}
    except (OSError, LookupError, PoFileError, ValueError, ZeroDivisionError) as error:
        raise Unreadable(f"{file}: {error}") from error
    if not set(samples.values()) <= set(range(po.num_plurals)):
        raise Unreadable(f"{file}: Plural-Forms gives a form beyond its nplurals")
    forms = {plural_category(count, language): form for count, form in reversed(samples.items())}
    return Translation(po, {message.context: message for message in po if message.id}, forms)


def as_tuple(texts: str | Sequence[str] | None) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts or ())


@cache
def _usable_translation(folder: Path, language: str) -> Translation:
    try:
        return read_translation(folder, language)
    except Unreadable as error:
        log.warning("%s; English is used in its place", error)
        return Translation(Catalog(), {}, {})


def _entry(text: str, english: str) -> Any:
    """With the English entry's space at either end, and as a choice if it has several forms."""
    before, _, after = english.partition(english.strip())
    forms = {name: f"{before}{form}{after}" for name, form in forms_of(text).items()}
    return {"select": FORM, **forms} if len(forms) > 1 else forms["other"]
