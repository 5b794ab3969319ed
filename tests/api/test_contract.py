import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from tavolino.records import parse_record
from tavolino.specs import load
from tests.support.http_players import Group, hear, ok, positions, refusal

BOTH_STORES = True

WINE = {"game": "wine", "seats": ["open", "open"], "name": "Ada"}


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("wine", ("open", "easy", "open", "random"), {}),
        ("sumo", ("open", "easy"), {"turn_limit": 10}),
        ("sicilianos", ("easy", "open", "open"), {"turn_limit": 9}),
    ],
)
def test_a_whole_game_reaches_a_socket_event_by_event_and_leaves_a_record(
    server, game, seats, options
):
    group = Group.gather(server, game, seats, options=options)
    with group.watch(0) as socket:
        told, events = hear(socket), []
        assert (told["status"], told["prompt"], told["actors"]) == ("waiting", None, [])
        ok(group.post("start", {"shuffle": True}, who=0))
        assert refusal(server.get(f"{group.path}/record")) == (409, "not_over")
        group.finish()
        while told["status"] != "over":
            version, told = told["version"], hear(socket)
            assert told["version"] > version
            assert told["events_from"] == len(events)
            events += told["events"]
    record = parse_record(server.get(f"{group.path}/record").content)
    seen = record.replay().observe(told["seat"])
    assert (events, told["view"]) == (seen.events, seen.view)
    assert (record.names[told["seat"]], record.replay().returns()) == ("Ada", told["returns"])


def test_a_host_with_no_open_seat_has_none_and_can_still_start(server):
    host = ok(server.post("/api/tables", {"game": "wine", "seats": ["random"] * 3}))
    assert host["seat"] is None
    assert host["invite_url"] == f"{server.url}/t/{host['id']}"
    group = Group(server, host["id"], [host["token"]])
    assert ok(group.post("start", who=0))["host"]
    assert refusal(group.post("actions", {"prompt": "", "action": ""}, 0)) == (403, "not_seated")
    assert sum(group.finish().look()["returns"]) == 1


def test_a_repeated_create_or_join_with_ones_own_token_gives_the_same_seat(server):
    create = WINE | {"seats": ["open"] * 3, "token": secrets.token_hex(16)}
    join = {"name": "Bo", "token": secrets.token_urlsafe(16)}
    with ThreadPoolExecutor() as threads:
        hosts = list(threads.map(lambda _: ok(server.post("/api/tables", create)), range(3)))
        group = Group(server, hosts[0]["id"], [create["token"]])
        guests = list(threads.map(lambda _: ok(group.post("join", join)), range(3)))
    assert hosts == [hosts[0]] * 3
    assert guests == [{"seat": 1, "token": join["token"]}] * 3
    assert [seat["name"] for seat in group.look(0)["seats"]] == ["Ada", "Bo", None]


def test_since_leaves_out_the_events_that_a_client_has(server):
    group = Group.start(server)
    body = {"prompt": group.look(0)["prompt"]["id"], "action": "serve safe 1", "since": 1}
    answers = [ok(group.post("actions", body, 0)), group.look(0, since=1)]
    with group.watch(0, since=1) as socket:
        answers.append(hear(socket))
    assert answers == [group.look(0) | {"events_from": 1, "events": answers[0]["events"]}] * 3
    assert [event["type"] for event in answers[0]["events"]] == ["served"]
    assert group.look(0, since=99)["events_from"] == 2


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_two_bids_sent_at_one_moment_both_count_with_one_reveal(server, order):
    group = Group.battle(server)
    prompts = [group.look(seat)["prompt"]["id"] for seat in (0, 1)]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda seat: ok(group.act(seat, f"bid {seat}", prompts[seat])), order * 2))
    assert [told["bids"] for told in group.look()["events"] if told["type"] == "battle"] == [[0, 1]]


@pytest.mark.parametrize(
    "name",
    [
        "Niccolò",
        "Надежда",
        "ليلى",
        "می‌نا",
        "👩🏽‍🚀",
        "🫩",
        "<b>Al</b>",
        "O'Neil; --",
        "{name}",
        "Ada",
    ],
)
def test_a_real_name_shows_as_typed_and_never_claims_a_seat(server, name):
    group = Group.gather(server, people=1)
    guest = ok(group.post("join", {"name": f" {name} "}))
    assert (guest["seat"], guest["token"] in group.tokens) == (1, False)
    assert [seat["name"] for seat in group.look()["seats"]] == ["Ada", name]
    assert len(set(group.look()["names"])) == 2
    assert refusal(group.post("join", {"name": name})) == (409, "table_full")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name_blank"),
        (" \t ", "name_blank"),
        ("x" * 200, "name_long"),
        ("Al\nBo", "name_characters"),
        ("Al\0", "name_characters"),
        ("\u202eAl", "name_characters"),
    ],
)
def test_any_other_name_gets_a_reason(server, name, code):
    group = Group.gather(server, people=1)
    before = group.look()
    assert refusal(server.post("/api/tables", WINE | {"name": name})) == (422, code)
    assert refusal(group.post("join", {"name": name})) == (422, code)
    assert refusal(group.post("rename", {"name": name}, 0)) == (422, code)
    assert group.look() == before


def check_refused(group, text, reason):
    seat = group.look()["actors"][0]
    before = group.look(seat)
    response = group.act(seat, text)
    assert refusal(response)[0] == 422
    assert reason in response.json()["detail"]
    assert group.look(seat) == before


def test_a_bid_of_8_gets_a_reason_and_changes_nothing(server):
    check_refused(Group.battle(server), "bid 8", "stone")


def test_a_pass_to_someone_who_has_seen_the_goblet_gets_a_reason(server):
    group = Group.start(server, seats=("open",) * 3)
    ok(group.act(0, "serve safe 1"))
    ok(group.act(1, "peek"))
    check_refused(group, "pass 0", "Ada")


def test_a_roll_with_ten_cards_gets_a_reason(sql_server):
    def full_hand(state):
        view = state.observe(None).view
        held = sum(view["seats"][state.actors()[0]]["backs"].values())
        return view["phase"] == "turn" and held == 10

    game = load("sicilianos")
    state = next(positions(game, 0))
    while not full_hand(state):
        seat = state.actors()[0]
        legal, roll = state.legal_actions(seat), game.parse_action("roll")
        state.apply(seat, roll if roll in legal else legal[state.steps % len(legal)])
    check_refused(Group.plant(sql_server, state), "roll", "10")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"game": "chess"}, "game_unknown"),
        ({"options": {"players": 3}}, "players_conflict"),
        ({"seats": ["open", "os:system"]}, "bad_request"),
        ({"option": {}}, "bad_request"),
        ({"token": "1234"}, "weak_token"),
        ({"settings": {"first": 2}}, "no_seat"),
        ({"settings": {"clock": 0}}, "bad_request"),
    ],
)
def test_a_bad_table_is_refused_alike_with_or_without_a_query(server, change, code):
    short, long = (server.post(f"/api/tables{query}", WINE | change) for query in ("", "?a=b"))
    assert refusal(short) == (422, code)
    assert short.json() == long.json()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"options": {"safe_limit": 9}}, "safe_limit"),
        ({"options": {"rules": 1}}, "rules"),
        ({"seats": ["open"]}, "players"),
        ({"game": "sumo", "seats": ["open"] * 3}, "players"),
        ({"game": "sumo", "options": {"board": "o o\n. .\nx x"}}, "5"),
    ],
)
def test_a_bad_option_is_named(server, change, named):
    response = server.post("/api/tables", WINE | change)
    assert refusal(response)[0] == 422
    assert named in response.json()["detail"]


@pytest.mark.parametrize("label", [None, "text/plain", "application/x-www-form-urlencoded"])
@pytest.mark.parametrize("query", ["", "?a=b"])
def test_a_body_is_json_whatever_its_label(server, label, query):
    headers, content = {"Content-Type": label} if label else {}, "\ufeff" + json.dumps(WINE)
    assert ok(server.post(f"/api/tables{query}", headers=headers, content=content))["seat"] == 0


def test_a_wrong_address_or_method_gets_a_refusal_too(server):
    assert refusal(server.get("/api/tables/" + "a" * 16)) == (404, "no_table")
    assert refusal(server.get("/api/tables/%00")) == (404, "no_table")
    assert refusal(server.get("/api/nothing")) == (404, "no_page")
    assert refusal(server.request("DELETE", "/api/tables")) == (405, "wrong_method")
    assert refusal(server.post("/api/tables", content=b"{")) == (400, "bad_json")
