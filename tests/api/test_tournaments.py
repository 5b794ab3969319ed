"""An afternoon in a classroom, over HTTP."""

import json
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tavolino.records import parse_record
from tests.support.club import Club
from tests.support.http_players import ok, refusal
from tests.support.serving import Server, wait_for

RELEASED = Path(__file__).parents[1] / "storage" / "released" / "database-0001.sql"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tournaments") / "tavolino.db") as server:
        yield server
        assert server.errors == []


def wins(club):
    return {place["name"]: place["wins"] for place in club.look()["standings"]}


def test_the_standings_are_the_sums_of_the_shares_at_the_tables(server):
    club = Club(server, 7, "wine", rounds=2, table_size=3, settings={"theme": "family"})
    assert (club.look()["status"], club.look("P0")["table"]) == ("waiting", None)
    expected = dict.fromkeys(club.tokens, 0)
    for number in (1, 2):
        tables = club.seat(number)["tables"]
        club.come()
        assert sorted(len(table["names"]) for table in tables) == [2, 2, 3]
        for table in tables:
            assert club.look()["status"] == "playing"
            assert {club.look(name)["table"] for name in table["names"]} == {table["id"]}
            assert ok(club.at_table(table["names"][0]))["actors"] == [0]
            doc = club.play_out(table)
            assert doc["settings"]["theme"] == "family"
            for name, share in zip(doc["names"], doc["returns"], strict=True):
                expected[name] += share
    final = club.look()
    assert (final["status"], final["round"]) == ("over", 2)
    assert wins(club) == pytest.approx(expected)
    assert list(wins(club).values()) == sorted(wins(club).values(), reverse=True)
    assert {place["games"] for place in final["standings"]} == {2}
    sheet = server.get(f"{club.path}/standings.csv")
    assert sheet.headers["content-type"] == "text/csv; charset=utf-8"
    assert [line.split('"')[1] for line in sheet.text.splitlines()[1:]] == list(wins(club))
    assert refusal(server.post(f"{club.path}/join", {"name": "Zed"})) == (409, "tournament_over")
    assert club.adjust(rounds=3)["status"] == "playing"


def test_create_join_and_seat_can_each_be_sent_twice(server):
    club, twin = (Club(server, 0, token="ab" * 16) for _ in range(2))
    assert (twin.id, twin.code) == (club.id, club.code)
    for token in [secrets.token_hex(16) for _ in range(4)] * 2:
        ok(server.post(f"{club.path}/join", {"name": "Sam", "token": token}))
    assert list(wins(club)) == ["Sam", "Sam 2", "Sam 3", "Sam 4"]
    assert club.seat(1)["tables"] == club.seat(1)["tables"]
    assert ok(server.get(f"/api/codes/{club.code}")) == {"id": club.id, "tournament": True}


def test_rounds_come_in_order_and_only_when_the_last_has_ended(server):
    club = Club(server, rounds=2)
    assert refusal(club.send("/rounds", {"round": 2})) == (409, "wrong_round")
    assert refusal(club.send("/rounds/1/end")) == (409, "round_not_begun")
    club.seat(1)
    assert refusal(club.send("/rounds", {"round": 2})) == (409, "round_unfinished")
    assert refusal(club.send("/rounds", {"round": 3})) == (409, "no_more_rounds")
    ok(club.send("/rounds/1/end"))
    club.seat(2)
    assert {table["status"] for table in ok(club.send("/rounds/1/end"))["tables"]} == {"playing"}
    assert refusal(club.send("", {"rounds": 1}, "PATCH")) == (409, "rounds_played")


def test_only_the_organiser_organises(server):
    club = Club(server)
    table = club.seat(1)["tables"][0]["id"]
    for method, route, body in [
        ("POST", "/rounds", {"round": 1}),
        ("POST", "/rounds/1/end", None),
        ("POST", "/results", {"table": table, "winners": []}),
        ("POST", "/players/1/link", None),
        ("PATCH", "/players/1", {"out": True}),
        ("PATCH", "", {"paused": True}),
    ]:
        answers = [
            refusal(server.request(method, club.path + route, token, json=body))
            for token in (None, "f" * 32, club.tokens["P1"])
        ]
        assert [status for status, _ in answers] == [401, 401, 403], route


def test_the_organiser_sees_what_a_spectator_sees(server):
    club = Club(server, 4, "sicilianos", table_size=4)
    path = f"/api/tables/{club.seat(1)['tables'][0]['id']}"
    own, public = ok(server.get(path, club.organiser)), ok(server.get(path))
    assert (own["view"], own["events"], own["prompt"]) == (public["view"], public["events"], None)
    assert ok(club.at_table("P0"))["view"] != public["view"]
    told = ok(server.get(club.path, club.organiser))
    assert told | {"organiser": False, "now": 0} == club.look() | {"now": 0}


def test_a_table_leaves_its_settings_names_and_sequel_to_the_tournament(server):
    club = Club(server)
    table = club.seat(1)["tables"][0]
    club.come()
    name, path = table["names"][0], f"/api/tables/{table['id']}"
    refused = [
        club.at_table(name, "/rename", {"name": "Rude"}),
        server.post(f"{path}/pause", None, club.organiser),
        server.post(f"{path}/remove", {"seat": 0}, club.organiser),
    ]
    ok(club.at_table(name, "/resign"))
    refused += [club.at_table(name, "/rematch"), club.at_table(name, "/chat", {"text": "Ha"})]
    assert {refusal(each) for each in refused} == {(403, "tournament_table")}
    assert [wins(club)[each] for each in table["names"]] == [0, 1]


def one_outcome(server, club, table, number=1):
    """The table's outcome, having checked that its record and the tournament tell the same."""
    doc = ok(server.get(f"/api/tables/{table['id']}"))
    record = server.get(f"/api/tables/{table['id']}/record").content
    replay = ok(server.post("/api/replays", content=record))
    listed = ok(server.get(f"{club.path}/rounds/{number}"))["tables"][table["number"] - 1]
    assert (replay["outcome"], replay["ended"]) == (doc["outcome"], doc["ended"])
    assert doc["returns"] == doc["score"] == listed["shares"] == parse_record(record).returns()
    assert json.loads(record)["ended"].get("shares", doc["returns"]) == doc["returns"]
    return doc["outcome"]


def test_the_bell_gives_the_win_to_those_ahead_who_have_not_resigned(server):
    club = Club(server, 4, "sicilianos", table_size=4)
    table = club.seat(1)["tables"][0]
    club.come()
    club.adjust(paused=True)
    ok(club.at_table("P0", "/resign"))
    assert not ok(club.send("/rounds/1/end"))["paused"]
    assert wins(club) == pytest.approx({"P0": 0, "P1": 1 / 3, "P2": 1 / 3, "P3": 1 / 3})
    outcome = one_outcome(server, club, table)
    assert (outcome["reason"], len(outcome["details"]["scores"])) == ("round_ended", 4)


def test_the_bell_pays_nobody_who_is_out_or_never_came(server):
    club = Club(server, 4, "wine", table_size=4, options={"poison_limit": 1})
    table = club.seat(1)["tables"][0]
    club.come(table["names"][2])
    club.move(table, "serve poisoned 1", "drink")
    ok(club.send("/rounds/1/end"))
    club.come()
    outcome = one_outcome(server, club, table)
    assert (outcome["shares"], outcome["forfeited"]) == ([0.5, 0, 0.5, 0], [3])


def test_a_move_that_comes_just_after_the_bell_is_told_why_it_is_refused(server):
    club = Club(server)
    name = club.seat(1)["tables"][0]["names"][0]
    prompt = ok(club.at_table(name))["prompt"]
    ok(club.send("/rounds/1/end"))
    late = club.at_table(name, "/actions", {"prompt": prompt["id"], "action": prompt["actions"][0]})
    assert refusal(late) == (409, "game_stopped")
    assert "ended the round" in late.json()["detail"]


def test_nobody_seats_a_bot_for_themselves_early_or_at_a_level_of_their_choice(server):
    club = Club(server)
    awaited, rival = club.seat(1)["tables"][0]["names"]
    club.come()
    for name, body, refused in [
        (awaited, {"seat": 0}, (403, "tournament_stand_in")),
        (awaited, {"seat": 0, "level": "level8"}, (403, "tournament_stand_in")),
        (rival, {"seat": 0, "level": "random"}, (403, "tournament_stand_in")),
        (awaited, {"seat": 1}, (409, "not_overdue")),
    ]:
        assert refusal(club.at_table(name, "/stand-in", body)) == refused
    assert ok(club.at_table(awaited, "/leave"))["seats"][0]["stand_in"] is None


def test_a_pause_ends_with_the_last_game(server):
    club = Club(server)
    tables = club.seat(1)["tables"]
    club.adjust(paused=True)
    for table in tables:
        assert club.look()["paused"]
        ok(club.at_table(table["names"][0], "/resign"))
    assert not club.look()["paused"]


def test_a_table_knows_its_number_and_when_its_round_is_up(server):
    club = Club(server, minutes=10)
    name = club.seat(1)["tables"][1]["names"][0]
    left = club.adjust(paused=True, minutes=20)["seconds_left"]
    place = ok(club.at_table(name))["place"]
    assert (place["round"], place["table"]) == (1, 2)
    assert place["ends_at"] - place["paused_at"] == left


def test_a_page_can_ask_that_a_name_which_is_in_already_be_refused(server):
    club = Club(server, ["Iñaki"])
    again = server.post(f"{club.path}/join", {"name": "iñaki", "unique": True})
    assert refusal(again) == (409, "name_entered")
    own = {"name": "Iñaki", "unique": True, "token": club.tokens["Iñaki"]}
    ok(server.post(f"{club.path}/join", own))
    assert list(wins(club)) == ["Iñaki"]


def test_going_before_the_first_round_can_be_sent_twice(server):
    club = Club(server)
    for _ in range(2):
        ok(server.post(f"{club.path}/leave", None, club.tokens["P0"]))
        ok(club.send("/players/2", {"out": True}, "PATCH"))
    assert list(wins(club)) == ["P2", "P3"]
    back = [
        server.post(f"{club.path}/join", {"name": name, "token": club.tokens[name]})
        for name in ("P0", "P1")
    ]
    assert [each.status_code for each in back] == [200, 403]


def test_taking_someone_out_is_told_as_that_and_shuts_them_out_of_their_tables(server):
    club = Club(server, 4, "wine", table_size=4)
    table = club.seat(1)["tables"][0]
    club.come()
    seat = table["names"].index("P0")
    ok(club.send("/players/1", {"out": True}, "PATCH"))
    assert refusal(club.at_table("P0", "/chat", {"text": "Boo"})) == (401, "wrong_token")
    assert [notice["kind"] for notice in ok(club.at_table("P1"))["notices"]] == ["taken_out"]
    news = ok(server.get(f"{club.path}/news", club.tokens["P0"]))
    assert (news["state"], news["playing_at"]) == ("removed", None)
    ok(club.send("/rounds/1/end"))
    outcome = one_outcome(server, club, table)
    assert (outcome["removed"], outcome["resigned"], outcome["shares"][seat]) == ([seat], [], 0)
    ok(club.send("/players/1", {"out": False}, "PATCH"))
    assert ok(club.at_table("P0"))["outcome"] == outcome


def test_someone_struck_from_the_ranks_is_listed_last_and_marked_in_the_file(server):
    club = Club(server)
    loser, leader = (table := club.seat(1)["tables"][0])["names"]
    club.come()
    ok(club.at_table(loser, "/resign"))
    change = {"out": True, "ranked": False}
    places = ok(club.send(f"/players/{table['players'][1]}", change, "PATCH"))["standings"]
    assert [(place["rank"], place["name"]) for place in places[::3]] == [(1, loser), (None, leader)]
    sheet = server.get(f"{club.path}/standings.csv").text
    assert sheet.splitlines()[-1] == f'"","{leader}",1,1,0,0,1,"removed"'


def test_a_round_that_the_hourly_limit_could_never_allow_says_so(file):
    with Server(file, tables_per_hour=3) as server:
        answer = Club(server, 8).send("/rounds", {"round": 1})
    assert refusal(answer) == (409, "round_too_large")
    assert answer.json()["params"] == {"tables": 4, "limit": 3}


def test_a_pause_and_the_switches_reach_every_table(server):
    club = Club(server, minutes=10)
    club.seat(1)
    left = club.adjust(paused=True, settings={"chat": False})["seconds_left"]
    club.adjust(settings={"hints": False, "locked": True})
    for name in club.tokens:
        doc = ok(club.at_table(name))
        assert doc["paused"]
        assert [doc["prompt"], doc["settings"]["chat"], doc["settings"]["hints"]] == [
            None,
            False,
            False,
        ]
    assert club.look()["seconds_left"] == left
    assert 0 < club.adjust(paused=False)["seconds_left"] <= left
    assert sum(bool(ok(club.at_table(name))["prompt"]) for name in club.tokens) == 2
    assert refusal(server.post(f"{club.path}/join", {"name": "Zed"})) == (403, "tournament_locked")


def test_a_latecomer_plays_from_the_next_round_and_a_leaver_does_not(server):
    club = Club(server)
    leaver, rival = club.seat(1)["tables"][0]["names"]
    club.come()
    club.join("Late")
    assert club.look("Late")["table"] is None
    ok(server.post(f"{club.path}/leave", None, club.tokens[leaver]))
    assert (wins(club)[rival], club.place(leaver)["out"]) == (1, "left")
    ok(club.send("/rounds/1/end"))
    seated = {name for table in club.seat(2)["tables"] for name in table["names"]}
    assert seated == set(club.tokens) - {leaver}
    ok(server.post(f"{club.path}/join", {"name": leaver, "token": club.tokens[leaver]}))
    assert (club.place(leaver)["out"], club.place(leaver)["games"]) == (None, 1)


def test_someone_who_is_taken_out_comes_back_only_by_the_organiser(server):
    club = Club(server, 5)
    ok(club.send("/players/5", {"out": True}, "PATCH"))
    assert "P4" not in wins(club)
    club.seat(1)
    ok(club.send("/players/1", {"out": True}, "PATCH"))
    again = server.post(f"{club.path}/join", {"name": "P0", "token": club.tokens["P0"]})
    assert refusal(again) == (403, "taken_out")
    ok(club.send("/players/1", {"out": False}, "PATCH"))
    assert club.place("P0")["out"] is None


def test_a_new_name_and_a_new_link_reach_the_tables_of_every_round(server):
    club = Club(server, ["Rude", "Bo", "Cy", "Di"])
    club.seat(1)
    first = club.look("Rude")["table"]
    ok(club.at_table("Rude", "/chat", {"text": "Hello"}))
    ok(club.send("/rounds/1/end"))
    club.seat(2)
    ok(club.send("/players/1", {"name": "Ada"}, "PATCH"))
    link = ok(club.send("/players/1/link"))
    assert link["url"].endswith(f"/tournament/{club.id}#token={link['token']}")
    old, club.tokens["Ada"] = club.tokens["Rude"], link["token"]
    for path in (club.path, f"/api/tables/{first}", f"/api/tables/{club.look('Ada')['table']}"):
        assert server.get(path, old).status_code == 401
        told = server.get(path, link["token"])
        assert (told.status_code, "Ada" in told.text, "Rude" in told.text) == (200, True, False)


def test_a_correction_replaces_one_result_of_any_round_and_can_be_undone(server):
    club = Club(server)
    table = club.seat(1)["tables"][0]
    club.come()
    correction = {"table": table["id"], "winners": table["players"][:1]}
    assert refusal(club.send("/results", correction)) == (409, "not_over")
    ok(club.at_table(table["names"][0], "/resign"))
    ok(club.send("/rounds/1/end"))
    club.seat(2)
    for _ in range(2):
        ok(club.send("/results", correction))
    assert [wins(club)[name] for name in table["names"]] == [1, 0]
    assert ok(server.get(f"{club.path}/rounds/1"))["tables"][0]["corrected"]
    assert one_outcome(server, club, table)["corrected"]
    assert refusal(club.send("/results", correction | {"winners": [99]})) == (422, "not_at_table")
    ok(club.send("/results", correction | {"winners": None}))
    assert one_outcome(server, club, table)["winners"] == [1]
    assert [wins(club)[name] for name in table["names"]] == [0, 1]


def test_the_news_says_where_to_play_until_that_game_is_over(server):
    club = Club(server)
    club.seat(1)

    def news():
        return ok(server.get(f"{club.path}/news", club.tokens["P0"]))

    before = news()
    assert before["playing_at"] == club.look("P0")["table"]
    ok(club.at_table("P0", "/resign"))
    wait_for(lambda: news()["playing_at"] is None)
    assert news()["version"] != before["version"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"rounds": 21}, "bad_request"),
        ({"settings": {"shared": True}}, "bad_request"),
        ({"name": " "}, "title_blank"),
        ({"name": "x" * 81}, "title_long"),
        ({"options": {"players": 3}}, "players_conflict"),
        ({"table_size": 3}, "option_fixed"),
        ({"game": "chess"}, "game_unknown"),
    ],
)
def test_what_cannot_be_played_is_refused_at_once(server, change, code):
    body = {"game": "sumo", "name": "Cup", "rounds": 3, "table_size": 2} | change
    assert refusal(server.post("/api/tournaments", body)) == (422, code)


def test_a_tournament_in_the_first_releases_database_survives_being_killed(file):
    with closing(sqlite3.connect(file)) as old:
        old.executescript(RELEASED.read_text(encoding="utf-8"))
    with Server(file) as server:
        club = Club(server, 5, "sumo")
        ok(club.at_table(club.seat(1)["tables"][0]["names"][0], "/resign"))
        before = club.adjust(paused=True)
        server.kill()
        server.start()
        after = club.look()
        assert [after[part] for part in ("tables", "standings", "byes", "paused")] == [
            before[part] for part in ("tables", "standings", "byes", "paused")
        ]
        ok(club.send("/rounds/1/end"))
        assert club.seat(2)["byes"] != before["byes"]
