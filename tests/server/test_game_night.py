import re

import pytest

from tavolino.api.schemas.requests import Level, SettingsBody, Theme
from tavolino.bots import LEVELS
from tavolino.tables.room import Settings
from tavolino.wording import THEMES, catalogue
from tests.support.http_players import Group, hear, ok, refusal


def test_the_host_changes_seats_rules_and_settings_in_one_step_or_not_at_all(server):
    group = Group.gather(server)
    change = {"seats": [1, "easy", 0], "options": {"safe_limit": 3}, "settings": {"clock": 30}}
    before = group.look()
    assert refusal(group.patch(change | {"settings": {"first": 5}})) == (422, "no_seat")
    assert group.look() == before
    told = ok(group.patch(change))
    assert (told["seat"], group.look(1)["seat"], told["options"]["safe_limit"]) == (2, 0, 3)
    settings = ok(group.patch({"settings": {"hints": False}}))["settings"]
    assert settings == before["settings"] | {"clock": 30, "hints": False}


def test_someone_removed_is_told_on_their_socket(server):
    group = Group.gather(server)
    with group.watch(1) as socket:
        hear(socket)
        assert ok(group.post("remove", {"seat": 1}, 0))["seats"][1]["kind"] == "open"
        assert hear(socket)["code"] == "wrong_token"


def test_leaving_the_lobby_answers_as_to_a_spectator(server):
    told = ok(Group.gather(server).post("leave", who=1))
    assert (told["seat"], told["notices"][0]["name"]) == (None, "Bo")


def test_the_host_goes_away_a_bot_stands_in_and_the_host_comes_back(server):
    group = Group.start(server)
    with group.watch(1, heartbeat=True) as guest:
        with group.watch(0, heartbeat=True) as host:
            assert hear(host)["seat"] == 0
            assert hear(host).keys() == {
                "heartbeat",
                "overdue",
                "trouble",
                "warned",
                "may_stand_in",
            }
            assert refusal(group.post("stand-in", {"seat": 0}, 1)) == (409, "not_away")
        hear(guest, lambda told: "seats" in told and told["seats"][0]["away"])
        ok(group.post("stand-in", {"seat": 0, "level": "random"}, 1))
        hear(guest, lambda told: told.get("prompt"))
        with group.watch(0, heartbeat=True) as host:
            hear(host, lambda told: "seats" in told and not told["seats"][0]["away"])
            told = ok(group.post("reclaim", who=0))
    assert (told["host"], told["seats"][0]["stand_in"]) == (True, None)


def test_a_phone_that_slept_through_two_rematches_finds_its_seat(server):
    first = group = Group.start(server)
    for _ in range(2):
        ids = {ok(group.finish().post("rematch", who=who))["next"] for who in (0, 1)}
        (next_id,) = ids
        group = Group(server, next_id, group.tokens)
    told = first.look(1)
    while told["next"]:
        told = Group(server, told["next"], first.tokens).look(1)
    assert (told["id"], told["seat"], told["status"]) == (group.id, 1, "playing")
    assert (told["games"], sum(told["score"])) == (2, 2)
    assert ok(server.get(f"/api/codes/{first.look()['code']}")) == {"id": group.id}


def test_chat_stays_text_and_a_taunt_is_a_key(server):
    group = Group.start(server)
    taunt = next(key for key in catalogue("wine") if key.startswith("taunt."))
    ok(group.post("chat", {"text": "<i>{seat}</i> è sicuro"}, 0))
    ok(group.post("chat", {"taunt": taunt}, 1))
    assert refusal(group.post("chat", {"text": "x" * 301}, 0)) == (422, "chat_long")
    assert refusal(group.post("chat", {}, 0)) == (422, "bad_request")
    assert group.look()["chat"] == [
        {"id": 1, "seat": 0, "name": "Ada", "text": "<i>{seat}</i> è sicuro", "taunt": None},
        {"id": 2, "seat": 1, "name": "Bo", "text": None, "taunt": taunt},
    ]


def test_a_hint_suggests_legal_plays_and_the_table_sees_that_it_was_used(server):
    group = Group.start(server)
    hint, prompt = ok(group.post("hint", who=0)), group.look(0)["prompt"]
    assert hint["prompt"] == prompt["id"]
    assert {each["action"] for each in hint["mix"]} <= set(prompt["actions"])
    assert sum(each["probability"] for each in hint["mix"]) == pytest.approx(1, abs=0.02)
    assert [notice["kind"] for notice in group.look()["notices"]] == ["hint"]


def test_a_family_table_is_refused_in_family_words(server):
    details = {}
    for theme in THEMES:
        group = Group.start(server, theme=theme)
        ok(group.act(0, "serve safe 1"))
        details[theme] = group.act(1, "pass 0").json()["detail"]
        details[theme] += group.act(1, "serve safe 0").json()["detail"]
        table = {"game": "wine", "seats": ["easy"] * 2, "settings": {"theme": theme}}
        bad = server.post("/api/tables", table | {"options": {"poison_limit": 0}})
        details[theme] += bad.json()["detail"]
    grown_up = re.compile("poison|wine|sommelier", re.IGNORECASE)
    assert grown_up.search(details["classic"])
    assert not grown_up.search(details["family"])


def test_the_interface_knows_the_same_levels_themes_and_settings_as_the_tables():
    assert (Level.__args__, Theme.__args__) == (LEVELS, THEMES)
    assert Settings(**SettingsBody().model_dump()) == Settings()
