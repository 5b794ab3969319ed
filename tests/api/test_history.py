"""A player's games, strength and practice; and being forgotten, on either database."""

import io
import zipfile

import pytest
import sqlalchemy as sa

import tavolino
from tavolino.records import parse_record
from tavolino.storage.address import locate
from tavolino.storage.database import connect
from tavolino.storage.schema import metadata, notes
from tests.api.test_players import QUICK, ada_wins, pair
from tests.support.club import Club
from tests.support.http_players import Person, ok, refusal
from tests.support.serving import Server, run_command, wait_for

BOTH_STORES = True


def everything_in(db):
    engine = connect(locate(db))
    with engine.connect() as connection:
        rows = [connection.execute(sa.select(each)).all() for each in metadata.sorted_tables]
    engine.dispose()
    return repr([tuple(row) for table in rows for row in table])


def against_bots(person, level, hints=False, **more):
    """Play a game of Wine for two, and give the player's share."""
    path = person.host("Ada", ["open", level], **more)
    person.post(f"{path}/start")
    while (
        doc := wait_for(lambda: (d := person.get(path)) and (d["prompt"] or d["outcome"]) and d)
    )["prompt"]:
        if hints:
            person.post(f"{path}/hint")
        person.act(path, doc["prompt"]["actions"][0])
    return doc["returns"][0]


@pytest.mark.slow
def test_games_come_in_pages_and_outlast_a_kill(db):
    with Server(db) as server:
        ada, bo, first = pair(server)
        ada_wins(ada, bo, first)
        paths = [first, *(ada.host("Ada", ["open", "level3"]) for _ in range(44))]
        server.kill()
        server.start()
        listed, before = [], ""
        while before is not None:
            page = ada.get("me", before=before)
            listed, before = listed + page["tables"], page["next"]
        assert [f"tables/{each['id']}" for each in listed] == paths[::-1]
        assert (listed[0]["levels"], listed[0]["share"]) == (["level3"], None)
        assert (listed[-1]["share"], listed[-1]["names"]) == (1, ["Ada", "Bo"])
        assert refusal(ada.send("GET", "me?before=nan_")) == (422, "bad_before")
        with zipfile.ZipFile(io.BytesIO(ada.send("GET", "me/games.zip").content)) as archive:
            [record] = [parse_record(archive.read(name), name) for name in archive.namelist()]
        assert record.returns() == [1, 0]


def test_only_unaided_games_against_bots_count_towards_the_ladder(db):
    with Server(db) as server:
        ada, bo, path = pair(server, None)
        bo.post(f"{path}/resign")
        against_bots(ada, "level6", hints=True)
        against_bots(ada, "level5", options=QUICK)
        assert [each["uncounted"] for each in ada.games()] == ["house_rules", "hints", "people"]
        assert (ada.get("me/overview")["ladders"], ada.get("me/strength")["games"]["wine"]) == (
            {},
            [],
        )
        shares = [against_bots(ada, "level2")]
        while shares[-1] == 0:
            shares.append(against_bots(ada, "level2"))
        assert ada.get("me/overview")["ladders"] == {"wine": {"beaten": [2], "next": 3}}
        points = ada.get("me/strength")["games"]["wine"]
        assert len(points) == len(shares)
        assert points[-1]["low"] < points[-1]["level"] < points[-1]["high"]


def test_only_a_first_try_solves_a_puzzle_and_everyone_has_the_same_one_today(server):
    ada, (one, two, three) = Person(server), (each.id for each in tavolino.puzzles("sumo")[:3])
    ada.post(
        "me/puzzles", puzzles={"sumo": {one: "solved", two: "tried", three: "tried", "x": "solved"}}
    )
    ada.post("me/puzzles", puzzles={"sumo": {one: "shown", two: "solved"}})
    known = ada.another_device().get("me/overview")
    assert known["puzzles"] == {"sumo": {one: "solved", two: "shown", three: "tried"}}
    stranger = ok(server.get("/api/me/overview"))
    assert (stranger["known"], stranger["puzzles"]) == (False, {})
    assert stranger["daily"] in (known["daily"], ada.get("me/overview")["daily"])


def test_mistakes_are_offered_until_they_are_mended_and_a_habit_is_named(server):
    ada, bo, first = pair(server)
    ada_wins(ada, bo, first)
    second = f"tables/{ada.post(f'{first}/rematch')['next']}"
    bo.post(f"{second}/resign")

    def review(person, path, *costs, seat=0):
        same = {"phase": "serve", "played": "drink", "habit": "habit.allows.drink", "choices": []}
        mistakes = [same | {"step": step, "cost": cost} for step, cost in enumerate(costs)]
        body = {"seat": seat, "mistakes": mistakes}
        return person.send("PUT", path.replace("tables", "me/reviews"), body)

    assert refusal(review(bo, first, 0.5)) == (403, "not_seated")
    ok(review(ada, first, 0.1, 0.4, 0.2, 0.3))
    assert ada.get("me/overview")["habits"] == []  # One game makes no habit.
    ok(review(ada, second, 0.35))
    ok(ada.send("DELETE", f"{first.replace('tables', 'me/reviews')}/1"))
    known = ada.get("me/overview")
    assert [each["cost"] for each in known["mistakes"]] == [0.35, 0.3, 0.2]
    assert known["habits"] == [
        {"game": "wine", "key": "habit.allows.drink", "times": 5, "games": 2}
    ]


def test_forgetting_takes_name_and_words_from_everywhere_and_leaves_the_others_their_games(db):
    with Server(db) as server:
        zed, bo = Person(server), Person(server)
        paths = [zed.host("Zedekiah", ["open"] * seats, options=QUICK) for seats in (2, 3, 3, 3)]
        over, playing, _, left = paths
        for path in paths:
            bo.post(f"{path}/join", name="Bo")
            zed.post(f"{path}/chat", text="Xylophone")
            bo.post(f"{path}/chat", text="Mine")
        token = zed.post(f"{playing}/lend")["token"]
        Person(server).post(f"{playing}/join", name="Cy")
        for path in (over, playing):
            zed.post(f"{path}/start")
        zed.post(f"{playing}/pause")
        ada_wins(zed, bo, over)
        paths.append(f"tables/{bo.post(f'{over}/rematch')['next']}")
        zed.post(f"{left}/leave")
        club = Club(server, 3, rounds=2)
        zed.post(f"tournaments/{club.id}/join", name="Zedekiah")
        club.seat(1)
        zed.post(f"tables/{zed.get(f'tournaments/{club.id}')['table']}/chat", text="Xylophone")
        lent = bo.post(f"{bo.host('Bo')}/lend")
        zed.post("me/seats", tables=[{"id": bo.games()[0]["id"], "token": lent["token"]}])

        ok(zed.send("DELETE", "me"))
        assert refusal(zed.send("GET", "me")) == (401, "unknown_player")
        wait_for(lambda: "Zedekiah" not in everything_in(db))
        assert "Xylophone" not in everything_in(db)
        assert refusal(server.get(f"/api/{playing}", token)) == (401, "wrong_token")
        docs = [bo.get(path) for path in paths]
        assert [[line["text"] for line in doc["chat"]] for doc in docs] == [["Mine"]] * 5
        assert (docs[0]["names"], docs[0]["returns"]) == (["Anon", "Bo"], [1, 0])
        assert (docs[1]["seats"][0]["resigned"], "resume" in docs[1]["may"]) == (True, True)
        assert (docs[2]["names"], docs[2]["host"]) == (["", "Bo", ""], True)
        assert docs[4]["returns"] == [0, 1]
        assert (len(bo.games()), bo.games()[0]["names"]) == (6, ["Bo", ""])
        assert club.place("Anon")["out"] == "left"
        assert server.errors == []


def test_a_name_is_forgotten_at_seats_that_were_lost_or_let_go_unless_another_has_them(db):
    with Server(db) as server:
        zed, bo, heir = Person(server), Person(server), Person(server)
        let_go, given_back, passed_on = paths = [bo.host("Bo") for _ in range(3)]
        for path, name in zip(paths, ["Zedekiah", "Zedekiah", "Cy"], strict=True):
            zed.post(f"{path}/join", name=name)
            zed.post(f"{path}/chat", text=f"I am {name}")
            bo.post(f"{path}/start")
        link = zed.post(f"{passed_on}/lend")["token"]
        for path in (let_go, passed_on):
            ok(zed.send("DELETE", f"{path}/held/{zed.get(f'{path}/held')['handles'][0]}"))
        heir.post("me/seats", tables=[{"id": passed_on.removeprefix("tables/"), "token": link}])
        link = bo.post(f"{given_back}/give-back", seat=1)["token"]
        club = Club(server, 3, rounds=2)
        entry = f"tournaments/{club.id}"
        zed.post(f"{entry}/join", name="Zedekiah")
        club.seat(1)
        zed.post(f"tables/{zed.get(entry)['table']}/chat", text="I am Zedekiah")
        ok(club.send(f"/players/{zed.get(entry)['player']}/link"))
        assert zed.games() == []

        ok(zed.send("DELETE", "me"))
        wait_for(lambda: "Zedekiah" not in everything_in(db))
        docs = [bo.get(path) for path in paths]
        assert [(doc["status"], doc["names"][1], len(doc["chat"])) for doc in docs] == [
            ("playing", "Anon", 0),
            ("playing", "Anon", 0),
            ("playing", "Cy", 1),
        ]
        assert ok(server.get(f"/api/{given_back}", link))["seat"] == 1
        assert club.place("Anon")["out"] is None


def test_a_deleted_games_mistakes_are_not_offered(db):
    with Server(db) as server:
        ada, bo, path = pair(server)
        ada_wins(ada, bo, path)
        table = path.removeprefix("tables/")
        mistake = {"step": 1, "phase": "serve", "played": "drink", "cost": 0.5, "choices": []}
        ok(
            ada.send(
                "PUT", f"me/reviews/{table}", {"seat": 0, "mistakes": [mistake | {"habit": None}]}
            )
        )
        assert len(ada.get("me/overview")["mistakes"]) == 1
        assert run_command("tables", "delete", table, "--yes", "--db", db).returncode == 0
        assert ada.get("me/overview")["mistakes"] == []


def test_a_game_against_bots_whose_seat_was_lent_says_why_it_does_not_count(server):
    ada, friend = Person(server), Person(server)
    path = ada.host("Ada", ["open", "easy"])
    ada.post(f"{path}/start")
    link = {"id": path.removeprefix("tables/"), "token": ada.post(f"{path}/lend")["token"]}
    friend.post("me/seats", tables=[link])
    friend.post(f"{path}/resign")
    assert [each.games()[0]["uncounted"] for each in (ada, friend)] == ["lent", "lent"]


@pytest.mark.slow
def test_a_node_finishes_the_forgetting_that_another_began(db):
    with Server(db) as server:
        zed = Person(server)
        zed.host("Zedekiah")
        server.kill()
        engine = connect(locate(db))
        with engine.connect() as connection:
            player = connection.exec_driver_sql("SELECT player FROM devices").scalar()
            connection.execute(sa.insert(notes).values(("forgotten", player, "", "", 0)))
        engine.dispose()
        server.start()
        wait_for(lambda: "Zedekiah" not in everything_in(db))
        assert refusal(zed.send("GET", "me")) == (401, "unknown_player")


def test_every_node_knows_a_player_and_hears_of_their_signing_off(postgres):
    db = postgres.new_database()
    with Server(db) as one, Server(db) as two:
        ada, bo, path = pair(one)
        ada.at(two).act(path, "serve safe 1")
        assert bo.at(two).games()[0]["your_turn"]
        assert bo.at(two).get(path)["seat"] == 1
        bo.post("me/sign-off")
        assert refusal(bo.at(two).send("GET", "me")) == (401, "unknown_player")
        ada.post("me/sign-off")
        wait_for(lambda: ada.at(two).send("GET", path).status_code == 401)
