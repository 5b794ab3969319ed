"""From the English to a PO file and back, on a small game of this file's own."""

import json
import re
import sys

import pytest

from tavolino.wording import Words, catalogue, maintenance, translation
from tavolino.wording.catalogue import GAME_FOLDERS

CLASSIC = {
    "colour.red": "red",
    "colour.blue": "blue",
    "drew": "  {seat:seat} drew a {colour:colour} card. ",
    "goblet": "A poisoned goblet.",
    "cards": {"select": "count", "0": "No cards", "1": "One card", "other": "{count} cards"},
    "rounds": {"select": "count", "other": "{count} rounds, 100% fair"},
    "source.url": "https://example.org/",
}
DREW = {"seat": 0, "colour": "red"}


class Toy:
    def __init__(self, folder):
        self.folder = folder
        (folder / "en" / "family").mkdir(parents=True)
        self.english(CLASSIC)
        self.english({"goblet": "A sour glass."}, "family/toy.json")
        self.english({"lab": "For researchers."}, "lab.untranslated.json")

    def english(self, entries, name="toy.json"):
        (self.folder / "en" / name).write_text(json.dumps(entries))

    def translate(self, language, translations):
        """Start the file, and type into it as a person would."""
        maintenance.update("toy", language)
        file = self.folder / f"{language}.po"
        text = file.read_text(encoding="utf-8")
        for context, forms in translations.items():
            for form in [forms] if isinstance(forms, str) else forms:
                blank = rf'(msgctxt "{context}"\n(?:.+\n)*?msgstr(?:\[\d\])?) ""'
                text, found = re.subn(blank, rf'\1 "{form}"', text)
                assert found == 1
        file.write_text(text, encoding="utf-8")
        return file

    def say(self, language, key, params=None, theme="classic"):
        catalogue.cache_clear()
        translation._usable_translation.cache_clear()
        return Words("toy", theme, ["Ada"], language).say(key, params)

    def faults(self, language):
        self.say(language, "goblet")
        found = maintenance.check("toy", language)
        return [(each.context, each.fault) for each in found if each.fault != "missing"]


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.setitem(GAME_FOLDERS, "toy", tmp_path)
    # Only the toy's own file is read, which is quicker.
    monkeypatch.setattr(sys.modules[catalogue.__module__], "SHARED_FOLDER", tmp_path / "none")
    yield Toy(tmp_path)
    catalogue.cache_clear()


def test_a_new_file_has_each_message_with_its_context_and_what_its_placeholders_hold(toy):
    text = toy.translate("de", {}).read_text(encoding="utf-8")
    contexts = ["colour.red", "colour.blue", "drew", "goblet", "family: goblet"]
    contexts += ["cards count=0", "cards", "rounds"]
    assert re.findall(r'msgctxt "(.*)"', text) == contexts
    assert [each.context for each in maintenance.check("toy", "de")] == contexts
    assert "#. {seat:seat}: a player's name" in text
    assert 'msgid "{seat:seat} drew a {colour:colour} card."' in text
    assert 'msgid "One card"\nmsgid_plural "{count} cards"' in text
    assert "#," not in text


def test_a_translation_has_its_own_plurals_and_forms_and_keeps_the_layout(toy):
    toy.translate(
        "pl",
        {
            "colour.red": "czerwony | acc = czerwoną",
            "drew": "{seat:seat} bierze {colour:colour/acc} kartę.",
            "cards": ["Jedna karta", "{count} karty", "{count} kart"],
            "rounds": ["{count} runda", "{count} rundy", "{count} rund"],
        },
    )
    assert toy.faults("pl") == []
    assert toy.say("pl", "drew", DREW) == "  Ada bierze czerwoną kartę. "
    assert toy.say("pl", "drew", DREW | {"colour": "blue"}) == "  Ada bierze blue kartę. "
    assert toy.say("pl", "colour.red") == "czerwony"
    counted = [toy.say("pl", "cards", {"count": count}) for count in (0, 1, 22, 12)]
    assert counted == ["No cards", "Jedna karta", "22 karty", "12 kart"]
    assert toy.say("pl", "rounds", {"count": 3}) == "3 rundy"


def test_a_gap_in_the_family_theme_is_its_english_and_never_the_classic_translation(toy):
    file = toy.translate("de", {"goblet": "Ein vergifteter Kelch.", "colour.red": "Blutrot"})
    assert toy.say("de", "goblet") == "Ein vergifteter Kelch."
    assert toy.say("de", "goblet", theme="family") == "A sour glass."
    with file.open("a") as more:
        more.write('msgctxt "family: colour.red"\nmsgid "red"\nmsgstr "Rot"\n')
    maintenance.update("toy", "de")
    assert toy.say("de", "colour.red", theme="family") == "Rot"
    assert toy.say("de", "colour.red") == "Blutrot"


def test_a_sentence_whose_english_changes_is_stale_until_someone_looks_at_it(toy):
    file = toy.translate("de", {"goblet": "Ein Kelch.", "colour.blue": "Blau"})
    toy.english({"goblet": "Two poisoned goblets."})
    assert toy.say("de", "goblet") == "Two poisoned goblets."
    assert {("goblet", "stale"), ("colour.blue", "no longer used")} <= set(toy.faults("de"))
    for _ in range(2):
        maintenance.update("toy", "de")
        assert toy.faults("de") == [("goblet", "stale")]
        assert '| msgid "A poisoned goblet."' in file.read_text(encoding="utf-8")
    file.write_text(file.read_text(encoding="utf-8").replace("#, fuzzy\n", ""), encoding="utf-8")
    assert toy.say("de", "goblet") == "Ein Kelch."


@pytest.mark.parametrize(
    ("context", "typed", "fault"),
    [
        ("drew", "{seat:seat} zieht.", "{colour:colour} is missing"),
        ("drew", "{seat:seat} zieht {colour:colour} {Karte}.", "{Karte} is unknown"),
        ("drew", "{seat:seat} zieht {colour:colour}}.", "stray }"),
        ("goblet", "Kelch|Becher", "stray |"),
        ("cards", ["Eine Karte"], "a plural form is missing"),
        ("cards", ["Eine Karte", "Karten"], "{count} is missing"),
    ],
)
def test_a_wrong_placeholder_is_listed_and_english_is_said_instead(toy, context, typed, fault):
    toy.translate("de", {context: typed})
    assert toy.faults("de") == [(context, fault)]
    params = DREW | {"count": 2}
    assert toy.say("de", context, params) == toy.say("en", context, params)


def test_a_form_that_is_asked_for_must_be_given(toy):
    drew = "{seat:seat} zieht eine {colour:colour/f} Karte."
    toy.translate("de", {"drew": drew})
    assert toy.faults("de") == [("drew", "no entry “colour” has a form “f”")]
    toy.translate("de", {"colour.red": "Rot|f=rote", "colour.blue": "Blau|n=blaues"})
    assert toy.faults("de") == [("drew", "colour.blue has no form “f”")]


def test_a_file_as_a_windows_editor_saves_it_reads_like_a_clean_one(toy):
    file = toy.translate("de", {"colour.red": " Grün "})
    clean = file.read_text(encoding="utf-8")
    for saved in (
        clean.replace("\n", "\r\n").encode("utf-8-sig"),
        clean.replace("charset=utf-8", "charset=CP1252").encode("cp1252"),
    ):
        file.write_bytes(saved)
        assert toy.say("de", "colour.red") == "Grün"


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"msgctxt", b"msgctx"), (b"Rot", b"R\xf6t"), (b"(n != 1)", b"(n !="), (b"(n != 1)", b"n")],
)
def test_a_broken_file_is_named_and_left_alone_and_english_is_said(toy, old, new):
    file = toy.translate("de", {"colour.red": "Rot"})
    broken = file.read_bytes().replace(old, new)
    file.write_bytes(broken)
    assert toy.say("de", "colour.red") == "red"
    assert [each.file for each in maintenance.check("toy", "de")] == [file]
    with pytest.raises(translation.Unreadable):
        maintenance.update("toy", "de")
    assert file.read_bytes() == broken


def test_a_file_reads_the_same_with_the_earlier_entries_that_msgmerge_keeps(toy):
    file = toy.translate("de", {"colour.red": "Rot", "colour.blue": "Blau"})
    obsolete = (
        '# A note.\n#, fuzzy\n#~| msgctxt "old"\n#~| msgid ""\n#~| "older"\n'
        '#~ msgctxt "gone"\n#~ msgid "gone"\n#~ msgstr "weg"\n'
    )
    text = file.read_text(encoding="utf-8")
    blue = 'msgctxt "colour.blue"'
    text = text.replace(blue, f'{obsolete}\n#| msgid "azure"\n{blue}') + obsolete.rstrip()
    for line_end in ("\n", "\r\n", "\r"):
        file.write_text(text, encoding="utf-8", newline=line_end)
        assert [toy.say("de", f"colour.{each}") for each in ("red", "blue")] == ["Rot", "Blau"]
        assert toy.faults("de") == []
