"""People at one table, as a client sees it."""

import json
import random
import secrets
from contextlib import contextmanager
from dataclasses import replace

from websockets.sync.client import connect

from tavolino.runtime.saving import to_write
from tavolino.storage import queries
from tavolino.storage.address import locate
from tavolino.storage.upgrade import open_database
from tavolino.tables import keys
from tavolino.tables.room import Room, Seat, Settings
from tavolino.tables.table import Table
from tests.support.serving import PATIENCE, wait_for
from tests.support.tables import NAMES, TO_BATTLE


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """The status and code of a refusal, which must have the promised shape."""
    body = response.json()
    assert set(body) == {"code", "params", "detail"}, body
    assert isinstance(body["params"], dict)
    assert body["detail"].strip()
    assert ("retry-after" in response.headers) == (response.status_code in (429, 503))
    return response.status_code, body["code"]


class Group:
    """`who` is an index into the tokens, in the order that people sat down; None is a spectator."""

    def __init__(self, server, table_id, tokens):
        self.server = server
        self.id = table_id
        self.tokens = tokens
        self.path = f"/api/tables/{table_id}"

    @classmethod
    def gather(cls, server, game="wine", seats=("open", "open"), people=6, **more):
        body = {"game": game, "seats": seats, "name": NAMES[0], **more}
        host = ok(server.post("/api/tables", body))
        group = cls(server, host["id"], [host["token"]])
        for name in NAMES[1 : min(people, seats.count("open"))]:
            group.tokens.append(ok(group.post("join", {"name": name}))["token"])
        return group

    @classmethod
    def start(cls, server, game="wine", seats=("open", "open"), options=None, **settings):
        group = cls.gather(server, game, seats, options=options, settings={"first": 0, **settings})
        ok(group.post("start", who=0))
        return group

    @classmethod
    def battle(cls, server, **settings):
        group = cls.start(server, "sumo", **settings)
        for text in TO_BATTLE:
            ok(group.act(group.look()["actors"][0], text))
        return group

    @classmethod
    def plant(cls, server, state, theme="classic"):
        """Store a table at this very position, which chance might never deal."""
        game = state.game
        tokens = [secrets.token_hex(16) for _ in range(game.players)]
        seats = tuple(Seat(NAMES[n], keys.key_of(token)) for n, token in enumerate(tokens))
        setup = Room(game.name, game.rules, game.options, "BBBBBB", seats[0].key, seats)
        setup = replace(setup, started=True, settings=Settings(theme))
        table = Table(keys.table_id(), setup, game, state, answered=(), version=1)
        engine = open_database(locate(server.db))
        assert queries.write(engine, [(to_write(None, table, 0.0),)]) == [True]
        engine.dispose()
        return cls(server, table.id, tokens)

    def at(self, server):
        return Group(server, self.id, self.tokens)

    def token(self, who):
        return None if who is None else self.tokens[who]

    def look(self, who=None, **query):
        return ok(self.server.get(self.path, self.token(who), params=query))

    def post(self, call, body=None, who=None):
        return self.server.post(f"{self.path}/{call}", body, self.token(who))

    def patch(self, body, who=0):
        return self.server.request("PATCH", self.path, self.token(who), json=body)

    def act(self, who, text, prompt=None):
        prompt = prompt or self.look(who)["prompt"]["id"]
        return self.post("actions", {"prompt": prompt, "action": text}, who)

    def finish(self, seed=0):
        rng = random.Random(seed)

        def over():
            for who in range(len(self.tokens)):
                while prompt := self.look(who, since=10**6)["prompt"]:
                    ok(self.act(who, rng.choice(prompt["actions"]), prompt["id"]))
            return self.look(since=10**6)["status"] == "over"

        wait_for(over, "the end of the game")
        return self

    @contextmanager
    def connect(self, **options):
        url = f"ws://127.0.0.1:{self.server.port}{self.path}/live"
        settings = {"proxy": None, "max_size": None, "max_queue": None, "open_timeout": PATIENCE}
        with connect(url, **settings | options) as socket:
            yield socket

    @contextmanager
    def watch(self, who=None, **hello):
        with self.connect() as socket:
            socket.send(json.dumps({"token": self.token(who), **hello}))
            yield socket


def hear(socket, wanted=lambda message: True):
    """The next message that is wanted."""
    while not wanted(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message


def positions(game, seed):
    """Each position of a random game at which a seat is to act."""
    rng, state = random.Random(seed), game.new_state()
    while not state.is_over():
        seat = rng.choice(state.actors())
        if seat >= 0:
            state.observe(None)  # Or each clone would work out all its events afresh.
            yield state.clone()
        state.apply(seat, rng.choice(state.legal_actions(seat)))


class Person:
    """A player on one device, with no seat's token."""

    def __init__(self, server, token=None):
        self.server = server
        self.token = token or ok(server.post("/api/players"))["token"]

    def at(self, server):
        return Person(server, self.token)

    def send(self, method, path, body=None, handle=None, **more):
        headers = {"Tavolino-Player": self.token} | ({"Tavolino-Handle": handle} if handle else {})
        return self.server.request(method, f"/api/{path}", headers=headers, json=body, **more)

    def get(self, path, **query):
        return ok(self.send("GET", path, params=query))

    def post(self, path, **body):
        return ok(self.send("POST", path, body or None))

    def host(self, name, seats=("open", "open"), game="wine", options=None, **settings):
        """The path of a new table, at which the first seat begins."""
        body = {
            "game": game,
            "seats": seats,
            "options": options,
            "settings": {"first": 0} | settings,
        }
        return f"tables/{self.post('tables', name=name, **body)['id']}"

    def act(self, path, action):
        return self.post(f"{path}/actions", prompt=self.get(path)["prompt"]["id"], action=action)

    def games(self):
        return self.get("me")["tables"]

    def another_device(self):
        link = self.post("me/link")["token"]
        return Person(self.server, ok(self.server.post("/api/players", {"link": link}))["token"])
