"""Seats belong to players: by any way in, on any device, and to nobody else."""

import secrets

from tests.support.http_players import Group, Person, hear, ok, refusal
from tests.support.serving import wait_for

BOTH_STORES = True

QUICK = {"poison_limit": 1, "safe_limit": 1}


def pair(server, options=QUICK, **settings):
    """Ada and Bo in play, with Ada to serve."""
    ada, bo = Person(server), Person(server)
    path = ada.host("Ada", options=options, **settings)
    bo.post(f"{path}/join", name="Bo")
    ada.post(f"{path}/start")
    return ada, bo, path


def ada_wins(ada, bo, path):
    ada.act(path, "serve poisoned 1")
    bo.act(path, "drink")


def socket_of(person, path):
    group = Group(person.server, path.removeprefix("tables/"), [])
    return group.watch(player=person.token, heartbeat=True)


def test_only_a_page_gets_a_cookie_which_no_script_can_read(server):
    assert "set-cookie" not in server.post("/api/players").headers
    page = {"Origin": server.url}
    made = server.post("/api/players", headers=page)
    cookie, *marks = made.headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax", f"max-age={400 * 86_400}"} <= set(marks)
    sent = page | {"Cookie": f"tavolino-other=x; {made.headers['set-cookie'].split(';')[0]}"}
    assert ok(server.get("/api/me", headers=sent)) == {"tables": [], "next": None}
    assert ok(server.post("/api/players", headers=sent)) == made.json()
    other_port = sent | {"Origin": "http://127.0.0.1:1"}
    assert refusal(server.request("DELETE", "/api/me", headers=other_port)) == (403, "wrong_origin")

    stale = server.get("/api/me", headers={"Cookie": f"{cookie.split('=')[0]}=unknown"})
    assert refusal(stale) == (401, "unknown_player")
    assert "Max-Age=0" in stale.headers["set-cookie"]
    assert refusal(server.get("/api/me")) == (401, "player_needed")


def test_a_player_acts_for_their_seat_through_rematches_and_sees_only_their_own(server):
    ada, bo, path = pair(server)
    assert [each.games()[0]["your_turn"] for each in (ada, bo)] == [True, False]
    assert ada.act(path, "serve poisoned 1")["view"]["goblet"] == "poisoned"
    assert bo.get(path)["view"]["goblet"] is None
    assert ok(ada.send("GET", path, handle="none"))["view"]["goblet"] is None
    [handle] = ada.get(f"{path}/held")["handles"]
    assert refusal(bo.send("GET", path, handle=handle)) == (401, "wrong_token")
    assert Person(server).get(path)["seat"] is None
    assert Person(server).games() == []

    bo.act(path, "drink")
    rematch = f"tables/{ada.post(f'{path}/rematch')['next']}"
    assert (bo.get(rematch)["seat"], bo.get(rematch)["score"]) == (1, [1, 0])
    assert [(each["status"], each["share"]) for each in bo.games()] == [
        ("playing", None),
        ("over", 0),
    ]


def test_joining_again_gives_the_same_seat_and_a_token_that_holds_it(server):
    ada, bo = Person(server), Person(server)
    path = ada.host("Ada", ["open"] * 3)
    first, again = (bo.post(f"{path}/join", name="Bo") for _ in range(2))
    assert ada.get(path)["names"] == ["Ada", "Bo", ""]
    for each in (first, again):
        assert ok(server.get(f"/api/{path}", each["token"]))["seat"] == each["seat"] == 1


def test_whoever_left_comes_back_to_their_score_even_at_a_locked_table(server):
    ada, bo, path = pair(server)
    ada.act(path, "serve safe 1")
    bo.act(path, "drink")
    bo.post(f"{path}/leave")
    ok(ada.send("PATCH", path, {"settings": {"locked": True}}))
    rematch = f"tables/{ada.post(f'{path}/rematch')['next']}"
    assert bo.get(f"{rematch}/held") == {"handles": [], "removed": False, "expected": True}
    assert len(bo.games()) == 1
    bo.another_device().post(f"{rematch}/join", name="Bob")
    assert (bo.get(rematch)["seat"], bo.get(rematch)["score"]) == (1, [0, 1])


def test_on_a_shared_device_a_name_that_is_added_again_has_its_score(server):
    ada = Person(server)
    path = ada.host("Ada", options=QUICK, shared=True)
    ada.post(f"{path}/join", name="Bo", token=secrets.token_hex(16))
    ada.post(f"{path}/start")
    _, bo = ada.get(f"{path}/held")["handles"]
    ada.act(path, "serve safe 1")
    prompt = ok(ada.send("GET", path, handle=bo))["prompt"]["id"]
    ok(ada.send("POST", f"{path}/actions", {"prompt": prompt, "action": "drink"}, bo))
    ok(ada.send("POST", f"{path}/leave", handle=bo))
    rematch = f"tables/{ada.post(f'{path}/rematch')['next']}"
    ada.post(f"{rematch}/join", name="bo", token=secrets.token_hex(16))
    assert ada.get(rematch)["score"] == [0, 1]


def test_someone_removed_stays_out_on_every_device_and_leaves_no_name_or_words(server):
    ada, troll = Person(server), Person(server)
    path = ada.host("Ada", ["open"] * 3)
    troll.post(f"{path}/join", name="Rude")
    ada.post(f"{path}/chat", text="Hello")
    last = troll.post(f"{path}/chat", text="Go away")["chat"][-1]["id"]
    ada.post(f"{path}/remove", seat=1)
    assert ada.post(f"{path}/chat", text="Better")["chat"][-1]["id"] > last
    assert not {"Rude", "Go away"} & set(server.get(f"/api/{path}").text.split('"'))
    for body in ({}, {"token": secrets.token_hex(16)}):
        again = troll.another_device().send("POST", f"{path}/join", {"name": "Nice"} | body)
        assert refusal(again) == (403, "removed")


def test_a_device_that_is_signed_off_loses_its_sockets_and_the_others_keep_everything(server):
    ada, _, path = pair(server)
    tablet, phone, link = ada.another_device(), ada.another_device(), ada.post("me/link")["token"]
    with socket_of(tablet, path) as socket:
        assert hear(socket)["seat"] == 0
        tablet.post("me/sign-off")
        assert hear(socket, lambda message: "code" in message)["code"] == "unknown_player"
    assert refusal(tablet.send("GET", path)) == (401, "unknown_player")
    assert ada.get(path)["seat"] == 0
    ok(phone.send("POST", "me/sign-off?others=true"))
    assert refusal(ada.send("GET", "me")) == (401, "unknown_player")
    assert refusal(server.post("/api/players", {"link": link})) == (401, "stale_link")
    assert phone.get(path)["seat"] == 0


def test_a_seat_is_lent_by_a_link_and_can_then_be_let_go(server):
    ada, bo, path = pair(server)
    friend, table = Person(server), path.removeprefix("tables/")
    link = bo.post(f"{path}/lend")
    assert link["url"].endswith(f"/t/{table}#token={link['token']}")
    offered = [{"id": table, "token": link["token"]}, {"id": table, "token": "0" * 32}]
    assert friend.post("me/seats", tables=offered)["tables"] == [True, False]
    with socket_of(bo, path) as socket:
        hear(socket)
        ok(bo.send("DELETE", f"{path}/held/{bo.get(f'{path}/held')['handles'][0]}"))
        assert hear(socket, lambda message: "code" in message)["code"] == "wrong_token"
    assert (bo.get(path)["seat"], bo.games()) == (None, [])
    ada_wins(ada, friend, path)


def test_a_token_brings_its_seat_at_every_rematch_since(server):
    group = Group.start(server, options=QUICK).finish()
    rematch = ok(group.post("rematch", who=0))["next"]
    bo = Person(server)
    bo.post("me/seats", tables=[{"id": group.id, "token": group.tokens[1]}])
    assert [each["id"] for each in bo.games()] == [rematch, group.id]


def test_a_host_gives_back_only_a_seat_that_is_not_in_use_and_the_table_is_told(server):
    ada, bo, path = pair(server)
    lent = bo.post(f"{path}/lend")["token"]
    assert refusal(bo.send("POST", f"{path}/give-back", {"seat": 0})) == (403, "host_only")
    link = ada.post(f"{path}/give-back", seat=1)
    assert ada.get(path)["notices"][-1]["kind"] == "given_back"
    assert bo.get(path)["seat"] is None
    assert refusal(server.get(f"/api/{path}", lent)) == (401, "wrong_token")

    new = Person(server)
    new.post("me/seats", tables=[{"id": path.removeprefix("tables/"), "token": link["token"]}])
    with socket_of(new, path) as socket:
        hear(socket)
        wait_for(lambda: not ada.get(path)["may_give_back"])
        assert refusal(ada.send("POST", f"{path}/give-back", {"seat": 1})) == (409, "seat_in_use")


def test_a_tournament_knows_its_players_and_so_do_its_tables(server):
    teacher, ada = Person(server), Person(server)
    made = teacher.post("tournaments", game="sumo", name="Club", rounds=1, table_size=2)
    path = f"tournaments/{made['id']}"
    for person, name in [(ada, "Ada"), (ada, "Ada"), *((Person(server), each) for each in "BCD")]:
        person.post(f"{path}/join", name=name)
    assert len(teacher.another_device().post(f"{path}/rounds", round=1)["standings"]) == 4
    table = ada.get(path)["table"]
    assert ada.get(f"tables/{table}")["seat"] is not None
    assert ([each["id"] for each in ada.games()], teacher.games()) == ([table], [])
    assert [each["organiser"] for each in teacher.get("me/overview")["tournaments"]] == [True]

    link = teacher.post(f"{path}/players/{ada.get(path)['player']}/link")
    assert (ada.get(path)["player"], ada.get(f"tables/{table}")["seat"]) == (None, None)
    offered = [{"id": made["id"], "token": link["token"]}]
    assert teacher.post("me/seats", tournaments=offered)["tournaments"] == [False]
    assert ada.post("me/seats", tournaments=offered)["tournaments"] == [True]
    assert ada.get(f"tables/{table}")["seat"] is not None
