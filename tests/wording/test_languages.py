"""The languages that are shipped, and how a reader asks for one."""

import json

import pytest
import typer
from typer.testing import CliRunner

from tavolino.wording import Words, language, languages, maintenance, negotiate
from tavolino.wording.__main__ import main
from tavolino.wording.notes import Notes
from tavolino.wording.translation import read_translation
from tests.records.test_records import STORED
from tests.support.club import Club
from tests.support.http_players import Group, hear, ok

GERMAN = {"Accept-Language": "de-AT,de;q=0.9,en;q=0.8"}


def check(*arguments):
    app = typer.Typer()
    app.command()(main)
    return CliRunner().invoke(app, arguments)


def test_every_shipped_language_is_whole():
    assert {"de", "en", "es", "it"} <= set(languages())
    result = check()
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("asked", ["en", "Deutsch", "../de", "fi"])
def test_the_check_refuses_what_is_no_translation(asked):
    assert check(asked).exit_code == 2


def test_translators_are_told_what_every_placeholder_holds():
    unexplained = []
    for folder in maintenance.folders().values():
        notes = Notes(folder)
        for message, _ in maintenance.wanted_messages(folder, read_translation(folder, "en")):
            held = notes.placeholders(message)
            unexplained += [f"{message.key} {field}" for field in held if not held[field]]
    assert unexplained == []


@pytest.mark.parametrize(
    ("header", "found"),
    [
        ("", "en"),
        ("DE-at", "de"),
        ("fr-CH, fr;q=0.9, it;q=0.8, de;q=0.7", "it"),
        ("de;q=0.5, it ; Q=0.8", "it"),
        ("it, de", "it"),
        ("en-US,de", "en"),
        ("de;q=0", "en"),
        ("de;q=0.1, *;q=0.5", "en"),
        ("de;q=nan, de;q=9, de;q=, ;;,-,ÿ, it;q=0.1", "it"),
        ("den, ../de", "en"),
        ("pt-BR", "pt-BR"),
        ("pt-PT", "pt"),
        ("zh", "zh-Hant"),
    ],
)
def test_the_best_language_is_found_for_whatever_a_browser_sends(header, found, monkeypatch):
    monkeypatch.setattr(language, "languages", lambda: ("en", "de", "it", "pt", "pt-BR", "zh-Hant"))
    assert negotiate.__wrapped__(header) == found


def test_the_catalogue_is_english_unless_its_address_names_a_language(server):
    def wording(**query):
        return server.get("/api/wording", params={"game": "wine", **query}, headers=GERMAN)

    english, german = wording(), wording(language="de")
    assert english.json()["action.drink"] == "Drink" != german.json()["action.drink"]
    assert list(german.json()) == list(english.json())
    assert german.headers["etag"] != english.headers["etag"]
    assert wording(language="de-CH").headers["content-language"] == "de"
    assert wording(language="tlh").json() == english.json()
    assert "lab.method" in german.json().keys() - wording(untranslated="false").json().keys()


def test_the_games_list_the_languages_and_are_described_in_the_one_named(server):
    english = ok(server.get("/api/games", headers=GERMAN))
    italian = ok(server.get("/api/games?language=it"))
    assert english["languages"] == list(languages())
    for site, tag in ((english, "en"), (italian, "it")):
        game = site["games"][0]
        assert game["blurb"]["family"] == Words(game["name"], "family", (), tag).say("game.blurb")
    assert italian["games"][0]["slug"] == english["games"][0]["slug"]


def test_only_a_refusals_detail_follows_the_language_over_http_and_on_a_socket(server):
    group = Group.start(server, theme="family")
    action = {"prompt": group.look(0)["prompt"]["id"], "action": "drink"}
    english = group.post("actions", action, 0).json()
    german = server.post(f"{group.path}/actions", action, group.token(0), headers=GERMAN)
    detail = Words("wine", "family", (), "de").say("error.not_this_step", english["params"])
    assert german.json() == english | {"detail": detail} != english
    assert "Accept-Language" in german.headers["vary"]
    for headers, hello in ((GERMAN, {}), ({"Accept-Language": "it"}, {"language": "de"})):
        with group.connect(additional_headers=headers) as socket:
            socket.send(json.dumps({"token": group.token(0), "protocol": 2, **hello}))
            socket.send(json.dumps({"id": 1, **action}))
            assert hear(socket, lambda told: "ack" in told)["refusal"] == german.json()
    seen = ok(server.get(group.path, group.token(0), headers=GERMAN))
    assert all(seen[part] == group.look(0)[part] for part in ("view", "events", "prompt", "names"))


def test_the_page_and_its_notices_follow_the_browser_and_say_so_to_caches(server):
    english, german = server.get("/"), server.get("/", headers=GERMAN)
    assert '<html lang="de"' in german.text
    assert Words(language="de").say("stranded.no_script") in german.text
    assert "Tavolino needs JavaScript." in english.text
    assert "Accept-Language" in german.headers["vary"]
    cached = {"If-None-Match": english.headers["etag"]}
    assert server.get("/", headers=GERMAN | cached).status_code == 200


def test_the_standings_have_their_headings_in_the_language_named(server):
    path = f"{Club(server, 0).path}/standings.csv"
    assert server.get(path, headers=GERMAN).text.startswith("\ufeffrank,name,games,")
    rank = Words(language="de").say("tournament.csv.rank")
    assert server.get(f"{path}?language=de").text.startswith(f"\ufeff{rank};")


def test_a_command_speaks_english_unless_a_flag_or_the_variable_says_otherwise(
    command, monkeypatch
):
    def narrated(before="", after=""):
        return command(f"{before} replay {after}", STORED / "wine-safe.json")[1]

    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    english, italian = narrated(), narrated(after="--language it")
    assert " peeked" in english
    assert " peeked" not in italian
    assert narrated(before="--language it") == italian
    monkeypatch.setenv("TAVOLINO_LANGUAGE", "it_CH.UTF-8")
    assert narrated() == italian
    assert "There is no game" not in command("play chess")[2]
    monkeypatch.setenv("TAVOLINO_LANGUAGE", "tlh")
    assert "TAVOLINO_LANGUAGE is “tlh”, but the languages are en, de" in command("play wine")[2]
    assert narrated(after="--language en") == english


def test_a_record_is_the_same_in_every_language(command):
    line = "play wine --seed 3 --bots random --json --language"
    assert len({command(f"{line} {tag}", typed="1\n" * 200)[1] for tag in ("en", "es")}) == 1
