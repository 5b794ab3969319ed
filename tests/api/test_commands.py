"""The table's commands over HTTP. Their logic is tested in tests/tables."""

import secrets
import sqlite3
from contextlib import closing

import httpx
import pytest

from tests.support.http_players import Group, hear, ok, refusal
from tests.support.serving import Server, wait_for

BOTH_STORES = True

THREE = ("open",) * 3


def test_one_of_two_resigns_and_the_record_says_so(server):
    group = Group.start(server, theme="family")
    told = ok(group.post("resign", who=1))
    assert (told["status"], told["returns"], told["may"][-1]) == ("over", [1, 0], "rematch")
    assert ok(group.post("resign", who=1)) == told
    record = ok(server.get(f"{group.path}/record"))
    assert (record["ended"], record["theme"]) == ({"reason": "resigned", "seat": 1}, "family")


def test_a_bot_plays_to_the_end_for_one_of_three_who_resigns(server):
    group = Group.start(server, seats=("open", "random", "random"))
    ok(group.post("resign", who=0))
    assert group.finish().look()["score"][0] == 0
    record = ok(server.get(f"{group.path}/record"))
    own = [index for index, (seat, _) in enumerate(record["actions"]) if seat == 0]
    assert record["chosen_by"] == {"stand_in": own}


def test_a_host_without_a_seat_runs_the_table_and_sees_what_a_spectator_sees(server):
    host = ok(server.post("/api/tables", {"game": "wine", "seats": ["open"] * 2, "sit": False}))
    group = Group(server, host["id"], [host["token"]])
    group.tokens += [ok(group.post("join", {"name": name}))["token"] for name in ("Bo", "Cy")]
    ok(group.patch({"settings": {"first": 0}}))
    ok(group.post("start", who=0))
    ok(group.act(1, "serve poisoned 1"))
    prompt = group.look(2)["prompt"]["id"]
    told, public = ok(group.post("pause", who=0)), group.look()
    assert (host["seat"], told["host"], told["paused"]) == (
        None,
        True,
        {"seat": None, "name": None},
    )
    assert {field for field in told if told[field] != public[field]} == {
        "may_give_back",
        "host",
        "may",
        "may_remove",
    }
    assert refusal(group.act(2, "drink", prompt)) == (409, "paused")
    ok(group.post("resume", who=0))
    ok(group.act(2, "drink", prompt))


@pytest.mark.parametrize(
    ("method", "call", "body", "who"),
    [
        ("POST", "/chat", {"text": "Hello"}, 1),
        ("PATCH", "", {"seats": [1, 0, 2]}, 0),
        ("POST", "/remove", {"seat": 1}, 0),
        ("POST", "/leave", None, 1),
    ],
)
def test_a_labelled_command_counts_once_whatever_happens_in_between(
    server, method, call, body, who
):
    group = Group.gather(server, seats=THREE, people=2)

    def send(label):
        headers = {"Idempotency-Key": label}
        return server.request(method, group.path + call, group.token(who), headers, json=body)

    ok(send("first"))
    ok(group.post("join", {"name": "Cy"}))
    before = group.look()
    ok(send("first"))
    assert group.look() == before
    assert send("second").status_code == 401 or group.look() != before


def test_a_line_sent_again_after_a_slow_commit_counts_once_and_can_then_be_said_twice(sql_server):
    group, line = Group.gather(sql_server), {"text": "Ha"}
    with closing(sqlite3.connect(sql_server.db, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        with pytest.raises(httpx.TimeoutException):
            sql_server.post(f"{group.path}/chat", line, group.token(0), timeout=0.5)
        group.look()  # By its answer, the server has also seen the caller hang up.
    assert [len(ok(group.post("chat", line, 0))["chat"]) for _ in range(2)] == [1, 2]


def test_a_changed_form_opens_another_table(server):
    form = {"game": "wine", "seats": ["open"] * 2, "name": "Ada", "token": secrets.token_hex(16)}
    changes = [{}, {}, {"name": "Bo"}, {"settings": {"clock": 30}}, {"sit": False}]
    assert len({ok(server.post("/api/tables", form | change))["id"] for change in changes}) == 4


def test_a_shared_device_leaves_and_returns_in_one_step_each(server):
    group = Group.start(server, seats=THREE)
    others, version = {"tokens": group.tokens[1:]}, group.look()["version"]
    assert ok(group.post("leave", others, 0))["deserted"]
    told = ok(group.post("reclaim", others, 0))
    assert (told["version"], {seat["stand_in"] for seat in told["seats"]}) == (version + 2, {None})


def test_a_leaver_who_is_late_for_the_rematch_gets_seat_and_score(server):
    group = Group.start(server)
    ok(group.post("resign", who=0))
    ok(group.post("leave", who=1))
    sequel = Group(server, ok(group.post("rematch", who=0))["next"], group.tokens)
    assert group.look(1)["may"] == ["rematch"]
    assert ok(group.post("rematch", who=1))["may"] == []
    assert (sequel.look(1)["seat"], sequel.look(1)["score"]) == (1, [0, 1])


@pytest.mark.slow
def test_after_a_restart_the_absent_are_missed_and_an_expired_rematch_is_forgotten(file):
    with Server(file, away_seconds=1) as server:
        game, over = Group.start(server), Group.start(server)
        ok(over.post("resign", who=0))
        expired = ok(over.post("rematch", {"start": False}, 0))["next"]
        version = game.look()["version"]
        with game.watch(1, heartbeat=True):
            wait_for(lambda: game.look()["version"] > version, "the page to be noted")
            server.kill()
        with closing(sqlite3.connect(file)) as database, database:
            database.execute("DELETE FROM tables WHERE id = ?", [expired])
            database.execute("UPDATE nodes SET seen_at = seen_at - 60")
        server.start()
        assert over.look(1)["next"] is None
        sequel = Group(server, ok(over.post("rematch", who=1))["next"], over.tokens)
        assert sequel.look(1)["score"] == [0, 1]
        with game.watch(0, heartbeat=True) as socket:
            told = hear(socket, lambda told: "seats" in told and told["seats"][1]["away"])
        assert (told["seats"][0]["away"], told["may_stand_in"]) == (False, [1])
