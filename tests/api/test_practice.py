"""Playing on from a step of a finished game."""

import base64
import json
import random
import secrets

import pytest

import tavolino
from tavolino.records import Record, branch, parse_record
from tests.support.club import Club
from tests.support.http_players import Group, ok, refusal
from tests.support.tables import refused

BOTH_STORES = True

# Seat 1 is out after the third action.
WINE = {
    "format": 1,
    "game": "wine",
    "options": {"players": 3, "poison_limit": 1},
    "names": ["Ann", "Ben", "Cat"],
    "actions": [[-1, "first 0"], [0, "serve poisoned 1"], [1, "drink"]],
    "ended": {"reason": "abandoned"},
}


def played(name, seed=1, steps=120):
    rng, state = random.Random(seed), tavolino.load(name).new_state()
    while not state.is_over() and state.steps < steps:
        seat = state.actors()[0]
        state.apply(seat, rng.choice(state.legal_actions(seat)))
    return Record.of(state, ended=None if state.is_over() else {"reason": "abandoned"})


def practise(server, record=None, /, **body):
    if record is not None:
        file = record if isinstance(record, bytes) else json.dumps(record).encode()
        body["record"] = base64.b64encode(file).decode()
    return server.post("/api/practice", {"step": 2, "seat": 1, "name": "Di", **body})


def sit(server, *record, **body):
    made = ok(practise(server, *record, **body))
    return Group(server, made["id"], [made["token"]])


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_a_branch_shows_its_seat_the_same_game_with_either_deal(name):
    record, redealt = played(name), 0
    for step in range(0, len(record.actions), 1 + len(record.actions) // 12):
        seat = next(seat for seat, _ in [*record.actions[step:], (0, 0)] if seat >= 0)
        same, fresh = (branch(record, step, seat, deal, seed=step) for deal in (False, True))
        assert same.actions == record.actions[: same.practice.start]
        assert all(actor == -1 for actor, _ in same.actions[step:])
        assert fresh.replay().observe(seat).key == same.replay().observe(seat).key
        assert parse_record(fresh.dumps()).practice == (len(fresh.actions), seat, True)
        redealt += fresh.actions != same.actions
    assert redealt or name != "sicilianos"


def test_a_fresh_deal_does_not_depend_on_the_old_secret():
    safe = {**WINE, "actions": [[-1, "first 0"], [0, "serve safe 1"]]}
    deals = [
        [branch(parse_record(game), 2, 1, True, seed).actions for seed in range(20)]
        for game in (WINE, safe)
    ]
    assert deals[0] == deals[1]
    assert len({deal[1] for deal in deals[0]}) == 2


def test_there_is_no_playing_on_after_the_end():
    record = played("wine", steps=1000)
    with refused("practice_over"):
        branch(record, len(record.actions), 0)


def test_a_practice_game_is_played_out_and_counts_for_nothing(server):
    group = sit(server, json.dumps(WINE).encode("utf-16"), level="level2")
    doc = group.look(0)
    assert (doc["status"], doc["seat"], doc["actors"]) == ("playing", 1, [1])
    assert [seat["level"] for seat in doc["seats"]] == ["level2", None, "level2"]
    began = {"step": 2, "event_count": len(doc["events"]), "seat": 1, "fresh": False}
    assert doc["practice"] == began | {"tried": None}
    assert ok(group.post("hint", who=0))["mix"]
    assert ok(group.act(0, "peek"))["practice"]["tried"] == "peek"
    assert group.look()["practice"]["tried"] is None

    doc = group.finish().look(0)
    assert (doc["score"], doc["games"], doc["practice"]["tried"]) == ([0, 0, 0], 0, "peek")
    assert {"rematch", "leave"}.isdisjoint(doc["may"])
    assert refusal(group.post("rematch", who=0)) == (409, "practice_table")
    file = server.get(f"{group.path}/record").content
    record = parse_record(file)
    assert [record.chooser(index) for index in range(3)] == ["chance", "earlier", "player"]
    assert (record.name_at(0, 1), record.name_at(1, 2)) == (None, "Di")
    assert b"Ann" not in file
    assert sit(server, table=group.id).look(0)["view"]["phase"] == "decide"


def test_a_repeated_request_finds_the_same_deal(server):
    record, token = played("sicilianos").to_json(), secrets.token_hex(16)
    body = {"step": 100, "fresh": True, "token": token}
    first, again = (ok(practise(server, record, **body)) for _ in range(2))
    assert first == again
    assert ok(practise(server, record, **body | {"step": 101}))["id"] != first["id"]


def test_no_game_that_is_going_on_can_be_opened(server):
    waiting, live, paused = Group.gather(server), Group.start(server), Group.start(server)
    ok(paused.post("pause", who=0))
    over = Group.start(server).finish()
    sequel = ok(over.post("rematch", who=0))["next"]
    club = Club(server)
    club.seat(1)
    in_round = ok(server.get(club.path))["tables"][0]["id"]
    for table in (waiting.id, live.id, paused.id, sequel, in_round, sit(server, WINE).id):
        assert refusal(practise(server, table=table, step=0)) == (409, "not_over")
    assert refusal(practise(server, WINE | {"ended": None})) == (422, "practice_unfinished")
    earlier = sit(server, table=over.id, step=0, seat=0).look(0)
    assert (earlier["next"], earlier["games"]) == (None, 0)
    assert earlier["code"] != over.look()["code"]


@pytest.mark.parametrize(
    ("record", "body", "code"),
    [
        (WINE, {"step": 4}, "practice_step"),
        (WINE, {"step": -1}, "bad_request"),
        (WINE, {"seat": 3}, "not_a_seat"),
        (WINE, {"step": 3}, "practice_out"),
        (WINE, {"table": "a" * 16}, "bad_request"),
        (WINE, {"name": " "}, "name_blank"),
        (json.dumps(WINE).encode()[:-30], {}, "record_invalid"),
        (None, {"record": "{}"}, "bad_request"),
    ],
)
def test_what_cannot_be_practised_is_refused_with_its_cause(server, record, body, code):
    assert refusal(practise(server, record, **body)) == (422, code)
