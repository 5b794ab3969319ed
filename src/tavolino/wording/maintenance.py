"""Compare a language's PO files with the English, and bring them up to date."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tavolino.wording.catalogue import GAME_FOLDERS, THEMES, catalogue, read_english
from tavolino.wording.language import SHARED_FOLDER, po_file
from tavolino.wording.messages import Message, messages_of
from tavolino.wording.notes import Notes
from tavolino.wording.template import BUILT_IN, FIELD, FORM
from tavolino.wording.translation import Translation, Unreadable, as_tuple, read_translation

_HEADER = "# Tavolino's sentences. docs/internals/wording.md says how to correct and check them."


class Fault(NamedTuple):
    file: Path
    context: str
    fault: str


def folders() -> dict[str | None, Path]:
    return dict([(None, SHARED_FOLDER), *GAME_FOLDERS.items()])


def wanted_messages(folder: Path, translation: Translation) -> list[tuple[Message, str]]:
    """Each message with its layer, and a theme's right after the one that it replaces.

    A language may give a theme its own version of a message that is the same in English.
    """
    layers = {layer: read_english(folder, layer, untranslated=False) for layer in ("", *THEMES)}
    wanted = []
    for key in {key: None for entries in layers.values() for key in entries}:
        for layer, entries in layers.items():
            if key in entries:
                wanted += [(message, layer) for message in messages_of({key: entries[key]})]
            elif key in layers[""]:
                optional = messages_of({key: layers[""][key]})
                wanted += [
                    (m, layer) for m in optional if m.context(layer) in translation.by_context
                ]
    return wanted


def check(game: str | None, language: str) -> Iterator[Fault]:
    """The faults in one game's file, or in the shared one."""
    folder = folders()[game]
    file = po_file(folder, language)
    try:
        translation = read_translation(folder, language)
    except Unreadable as error:
        yield Fault(file, "", str(error).removeprefix(f"{file}: "))
        return
    unused = dict(translation.by_context)
    for message, layer in wanted_messages(folder, translation):
        context = message.context(layer)
        found = unused.pop(context, None)
        faults = translation.faults(message, layer)
        if found and not faults:
            faults = _missing_forms(as_tuple(found.string), game, language)
        yield from (Fault(file, context, fault) for fault in faults)
    yield from (Fault(file, str(context), "no longer used") for context in unused)


def update(game: str | None, language: str) -> None:
    """Add the new messages, mark as fuzzy those whose English has changed, and drop the rest."""
    folder = folders()[game]
    content = io.BytesIO()
    po = _updated(folder, read_translation(folder, language))
    write_po(content, po, width=100, include_previous=True)
    po_file(folder, language).write_bytes(content.getvalue())


def _updated(folder: Path, translation: Translation) -> Catalog:
    old, notes = translation.po, Notes(folder)
    po = Catalog(old.locale_identifier, header_comment=_HEADER, project="Tavolino", fuzzy=False)
    po.version = po.msgid_bugs_address = po.last_translator = po.language_team = ""
    po.revision_date = po.creation_date
    if translation.by_context:
        po.mime_headers, po.header_comment = old.mime_headers, old.header_comment
    po.charset = "utf-8"
    for message, layer in wanted_messages(folder, translation):
        context, source = message.context(layer), message.source
        size = po.num_plurals if message.counted else 1
        before = translation.by_context.get(context)
        texts = as_tuple(before.string) if before else ()
        texts = (*texts[:size], *[""] * (size - len(texts)))
        added = po.add(
            source if message.counted else source[0],
            texts if message.counted else texts[0],
            auto_comments=notes.comments(message),
            context=context,
        )
        # Babel takes braces and percent signs for Python's, which editors would then insist on.
        added.flags = set()
        if before and any(texts):
            # Babel reads an earlier `msgid` as a comment. It is of use until the mark is off.
            added.user_comments = [c for c in before.user_comments if before.fuzzy or c[:1] != "|"]
            if as_tuple(before.id) != source:
                added.previous_id, added.flags = list(as_tuple(before.id)), {"fuzzy"}
            elif before.fuzzy:
                added.flags = {"fuzzy"}
    return po


def _missing_forms(texts: tuple[str, ...], game: str | None, language: str) -> list[str]:
    """A form such as `{colour:colour/f}` must be given by some entry that it can stand for."""
    asked = {(found[3], found[4]) for found in FIELD.finditer(" ".join(texts)) if found[4]}
    faults = []
    for kind, form in sorted(asked):
        for theme in THEMES:
            entries = catalogue(game, theme, language)
            given = {
                key: _forms(entry)
                for key, entry in entries.items()
                if kind not in BUILT_IN and kind in (key, key.rpartition(".")[0])
            }
            # An entry with no forms at all, such as a bare number, reads the same in each.
            lacking = [key for key, forms in given.items() if forms and form not in forms]
            if not any(given.values()):
                faults.append(f"no entry “{kind}” has a form “{form}”")
            faults += [f"{key} has no form “{form}”" for key in lacking]
    return list(dict.fromkeys(faults))


def _forms(entry: Any) -> set[str]:
    if isinstance(entry, str):
        return set()
    if entry["select"] == FORM:
        return set(entry)
    return {form for inner in entry.values() for form in _forms(inner)}
