"""The catalogues, against what the engine really produces."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import tavolino
from tavolino import GAMES
from tavolino.records import read_record
from tavolino.specs import describe
from tavolino.wording import THEMES, Words, catalogue, languages
from tests.wording.grown_up import grown_up_words

PACKAGE = Path(tavolino.__file__).parent
RECORDS = Path(__file__).parents[1] / "records" / "released"
PLAYERS = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
FIELD = re.compile(r"\{(\w+)(?:\.\d+)?(?::[\w./]+)?\}")
# The next event says all that these would.
UNSPOKEN = {"revealed", "stacked", "rolled", "robbing", "offered"}


def templates(entry):
    if isinstance(entry, str):
        return [entry]
    return [text for case, inner in entry.items() if case != "select" for text in templates(inner)]


def offences(game, theme, language):
    english = catalogue(game, theme)
    return {
        key: found
        for key, entry in catalogue(game, theme, language).items()
        # What is the same as in English is judged by the English list.
        if not key.endswith(".url")
        and (language == "en" or entry != english[key])
        and (found := grown_up_words(FIELD.sub("", " ".join(templates(entry))), language))
    }


@cache
def finished(game):
    """A game for each way of ending."""
    paths = sorted(RECORDS.glob(f"{game}-*.json"))
    assert paths
    return [read_record(path).replay() for path in paths]


def assert_whole(sentence):
    assert sentence.strip()
    assert not re.search(r"[{}]|\b(null|true|false|None)\b", sentence), sentence


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", [None, *GAMES])
def test_the_family_theme_has_no_word_of_crime_poison_or_alcohol(game, language):
    assert offences(game, "family", language) == {}


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("wine", {"game.title", "event.round", "goblet.poisoned"}),
        ("sicilianos", {"guide.end", "value.5", "action.steal", "event.laundered", "war.title"}),
    ],
)
def test_the_word_list_finds_the_classic_theme_out(game, keys, language):
    assert keys <= set(offences(game, "classic", language))


@pytest.mark.parametrize("game", GAMES)
def test_a_theme_replaces_only_entries_that_exist_and_needs_no_other_values(game):
    classic = catalogue(game, "classic")
    for key, entry in catalogue(game, "family").items():
        fields = set(FIELD.findall(" ".join(templates(entry))))
        assert fields <= set(FIELD.findall(" ".join(templates(classic[key])))), key


def test_the_notice_for_old_browsers_names_the_floor_that_the_linters_hold():
    page = Words().say("stranded.old.help")
    floor = (Path(__file__).parents[2] / ".browserslistrc").read_text(encoding="utf-8")
    versions = re.findall(r"^\w+ ([\d.]+)$", floor, re.MULTILINE)
    assert len(versions) == 3
    assert [version for version in versions if f" {version}," not in page] == []


def test_no_key_stands_twice_in_one_folder():
    for folder in {path.parent for path in PACKAGE.glob("**/wording/**/*.json")}:
        keys = Counter(
            key
            for path in folder.glob("*.json")
            for key, _ in json.loads(path.read_text(encoding="utf-8"), object_pairs_hook=list)
        )
        assert [key for key, count in keys.items() if count > 1] == [], folder


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", GAMES)
def test_every_action_and_option_has_words(game, theme, language):
    words = Words(game, theme, PLAYERS, language)
    facts = describe(game)
    rules = tavolino.load(game, players=facts["max_players"])
    for action in range(rules.num_actions):
        text = rules.action_text(action)
        assert_whole(words.action(text))
        assert words.action(text) != text
    for option in facts["options"]:
        assert_whole(words.say(f"option.{option['name']}"))
        assert_whole(words.say(f"option.{option['name']}.help"))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", GAMES)
def test_every_event_is_a_sentence(game, theme, language):
    words = Words(game, theme, PLAYERS, language)
    for state in finished(game):
        for event in [*state.observe(0).events, *state.observe(None).events]:
            if event["type"] not in UNSPOKEN:
                assert_whole(words.event(event))
                assert words.event(event)[-1] in ".!"


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", GAMES)
def test_what_is_read_aloud_is_what_a_spectator_may_hear(game, theme, language):
    words = Words(game, theme, PLAYERS, language)
    secrets = 0
    for state in finished(game):
        for own, public in zip(state.observe(0).events, state.observe(None).events, strict=True):
            key = f"aloud.{own['type']}"
            assert (words.say(key, own) if key in words else words.event(own)) == words.event(
                public
            )
            secrets += words.event(own) != words.event(public)
    assert secrets > 0


@pytest.mark.parametrize(
    ("game", "event", "reason"),
    [
        ("wine", {"type": "passed", "seat": 1, "to": 0, "forced": True}, "Everyone has seen it"),
        ("sumo", {"type": "battle", "bids": [2, 2], "winner": None}, "equal bids"),
        ("sumo", {"type": "held", "seat": 0, "space": "a7", "reason": "locked"}, "locked coin"),
        ("sicilianos", {"type": "turn", "seat": 0, "turn": 9, "forced": True}, "full hand"),
        ("sicilianos", {"type": "cancelled", "seats": [0, 1], "influence": 12}, "tied on 12"),
        ("sicilianos", {"type": "shut_out", "seat": 2}, "no card of a colour that is still free"),
    ],
)
def test_whatever_is_forced_or_cancelled_says_why(game, event, reason):
    for theme in THEMES:
        assert reason in Words(game, theme, PLAYERS).event(event)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", GAMES)
def test_a_seat_is_never_named_in_its_own_events_nor_hears_a_secret_aloud(game, theme, language):
    words = Words(game, theme, PLAYERS, language)
    for state in finished(game):
        for seat in range(state.game.players):
            pairs = zip(state.observe(seat).events, state.observe(None).events, strict=True)
            for event, public in pairs:
                did = seat in (event.get("seat"), event.get("winner"))
                did = did or event.get("winners") == [seat]
                suffered = seat in (event.get("to"), event.get("victim"), event.get("ally"))
                if event["type"] in UNSPOKEN or not (did or suffered):
                    continue
                key = f"{'you' if did else 'to_you'}.{event['type']}"
                assert_whole(sentence := words.say(key, event))
                assert not re.search(rf"\b{PLAYERS[seat]}\b", sentence)
                aloud = f"aloud.{key}" if f"aloud.{key}" in words else key
                assert words.say(aloud, event) == words.say(aloud, public)
