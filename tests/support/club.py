"""An organiser and their players, as a client sees them."""

import random

from tests.support.http_players import ok


class Club:
    def __init__(self, server, players=4, game="sumo", rounds=3, table_size=2, **more):
        self.server = server
        body = {"game": game, "name": "Class 7", "rounds": rounds, "table_size": table_size}
        made = ok(server.post("/api/tournaments", body | more))
        self.id, self.code, self.organiser = made["id"], made["code"], made["token"]
        self.path = f"/api/tournaments/{self.id}"
        self.tokens = {}
        for name in [f"P{n}" for n in range(players)] if isinstance(players, int) else players:
            self.join(name)

    def join(self, name):
        self.tokens[name] = ok(self.server.post(f"{self.path}/join", {"name": name}))["token"]

    def look(self, name=None):
        return ok(self.server.get(self.path, self.tokens.get(name)))

    def send(self, route, body=None, method="POST"):
        """As the organiser."""
        return self.server.request(method, self.path + route, self.organiser, json=body)

    def adjust(self, **changes):
        return ok(self.send("", changes, "PATCH"))

    def seat(self, number):
        return ok(self.send("/rounds", {"round": number}))

    def place(self, name):
        return next(each for each in self.look()["standings"] if each["name"] == name)

    def at_table(self, name, route="", body=None, method="POST"):
        path = f"/api/tables/{self.look(name)['table']}{route}"
        return self.server.request(method if route else "GET", path, self.tokens[name], json=body)

    def come(self, *names):
        """Open these players' tables, or everyone's, as a page without a socket does."""
        for name in names or self.tokens:
            if table := self.look(name)["table"]:
                ok(self.server.get(f"/api/tables/{table}?now=true", self.tokens[name]))

    def move(self, table, *texts):
        path = f"/api/tables/{table['id']}"
        for text in texts:
            token = self.tokens[table["names"][ok(self.server.get(path))["actors"][0]]]
            move = {"prompt": ok(self.server.get(path, token))["prompt"]["id"], "action": text}
            ok(self.server.post(f"{path}/actions", move, token))

    def play_out(self, table):
        rng, path = random.Random(1), f"/api/tables/{table['id']}"
        doc = ok(self.server.get(path))
        while doc["actors"]:
            token = self.tokens[doc["names"][doc["actors"][0]]]
            prompt = ok(self.server.get(path, token))["prompt"]
            move = {"prompt": prompt["id"], "action": rng.choice(prompt["actions"])}
            doc = ok(self.server.post(f"{path}/actions", move, token))
        return doc
