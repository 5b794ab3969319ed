import json
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tavolino.tables.keys import key_of
from tests.support.http_players import Group, hear, ok, refusal
from tests.support.serving import Server

HOST_CALLS = [("POST", "/start", {}), ("POST", "/remove", {"seat": 0}), ("PATCH", "", {})]
HOST_CALLS += [("PATCH", "", {"seats": [1, 0]}), ("PATCH", "", {"settings": {"hints": False}})]
HOST_CALLS += [("POST", "/pause", None), ("POST", "/resume", None)]
HOST_CALLS += [("POST", "/give-back", {"seat": 1})]
SEAT_CALLS = [
    ("POST", "/actions", {"prompt": "", "action": "drink"}),
    ("POST", "/rename", {"name": "Eve"}),
    ("POST", "/chat", {"text": "Hello"}),
    ("POST", "/stand-in", {"seat": 0}),
    ("POST", "/lend", {}),
    *(("POST", f"/{call}", None) for call in ("leave", "reclaim", "hint", "rematch", "resign")),
]


@pytest.mark.parametrize(("method", "call", "body"), HOST_CALLS + SEAT_CALLS)
def test_nothing_is_done_without_the_right_token(server, method, call, body):
    group, stranger = Group.gather(server), Group.gather(server).tokens[0]
    before = group.look(0)

    def attempt(token):
        return refusal(server.request(method, group.path + call, token, json=body))

    assert attempt(None) == (401, "token_needed")
    assert attempt(stranger) == attempt(key_of(group.tokens[0])) == (401, "wrong_token")
    if (method, call, body) in HOST_CALLS:
        assert attempt(group.tokens[1]) == (403, "host_only")
    assert group.look(0) == before


def test_every_call_that_takes_a_token_is_in_that_list(server):
    guarded = {
        (method.upper(), path.removeprefix("/api/tables/{id}"))
        for path, methods in ok(server.get("/openapi.json"))["paths"].items()
        for method in methods
        if path.startswith("/api/tables/{id}") and method != "get" and "join" not in path
    } - {
        ("DELETE", "/held/{handle}")  # It takes a player, and no token.
    }
    assert guarded == {(method, call) for method, call, _ in HOST_CALLS + SEAT_CALLS}


def test_a_wrong_token_is_refused_rather_than_taken_for_a_spectator(server):
    group = Group.start(server)
    for header in ("Bearer nonsense", "Bearer", "Basic abc"):
        response = server.get(group.path, headers={"Authorization": header})
        assert refusal(response) == (401, "wrong_token")
    with group.watch(token="nonsense") as socket:
        assert hear(socket)["code"] == "wrong_token"
        with pytest.raises(ConnectionClosed) as closed:
            hear(socket)
    assert closed.value.rcvd.code == 4401


def test_tokens_are_neither_stored_nor_logged_nor_shown(server):
    group = Group.start(server)
    token = group.tokens[0]
    server.get(f"{group.path}?token={token}")
    server.get(f"/{token}")
    misplaced = group.post("actions", {"prompt": [token], "action": "drink"}, 0)
    with group.watch(0) as socket:
        shown = json.dumps(hear(socket)) + misplaced.text
    stored = b"".join(file.read_bytes() for file in Path(server.db).parent.iterdir())
    assert key_of(token).encode() in stored
    assert '"call":"act"' in server.log
    assert token not in stored.decode("latin-1") + server.log + shown
    assert key_of(token) not in server.log + shown


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_turned_away(server, origin):
    group = Group.gather(server, people=1)
    response = server.post(f"{group.path}/join", {"name": "Eve"}, headers={"Origin": origin})
    assert refusal(response) == (403, "wrong_origin")
    with pytest.raises(InvalidStatus, match="403"), group.connect(origin=origin):
        pass
    assert ok(server.post(f"{group.path}/join", {"name": "Bo"}, headers={"Origin": server.url}))


@pytest.mark.parametrize("path", ["/", "/api/games", "/static/icon.svg", "/nothing"])
def test_every_answer_carries_a_strict_policy(server, path):
    headers = server.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy
    host = f"127.0.0.1:{server.port}"
    assert f"connect-src 'self' ws://{host} wss://{host};" in policy
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"


def test_a_document_is_never_cached_or_compressed(server):
    headers = server.get(Group.start(server).path, headers={"Accept-Encoding": "gzip"}).headers
    assert (headers["cache-control"], headers.get("content-encoding")) == ("no-store", None)


@pytest.mark.parametrize(
    "name",
    ["..%2Fwording%2Fen%2Fserver.json", "shell/%2e%2e/%2e%2e/__init__.py", "shell", "%00.js"],
)
def test_no_file_outside_the_client_is_served(server, name):
    assert refusal(server.get(f"/static/{name}")) == (404, "no_page")


def test_a_passphrase_guards_creating_and_not_joining(file):
    variables = {"TAVOLINO_PASSPHRASE": "apriti sesamo", "TAVOLINO_LIMIT_GUESSES_PER_MINUTE": "2"}
    with Server(file, variables=variables) as server:
        assert ok(server.get("/api/games"))["passphrase"] is True
        assert {server.get("/api/codes/BBBBBB").status_code for _ in range(9)} == {404, 429}
        for _ in range(3):
            group = Group.gather(server, passphrase="apriti sesamo ")
        assert group.look()["names"] == ["Ada", "Bo"]
        table = {"game": "wine", "seats": ["easy", "easy"]}
        tries = [refusal(server.post("/api/tables", table | {"passphrase": "è"})) for _ in range(9)]
        assert (tries[0], tries[-1]) == ((403, "wrong_passphrase"), (429, "too_many_guesses"))
        assert "sesamo" not in server.log
