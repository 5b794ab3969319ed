"""A table laid and played over HTTP, so that a browser test can start where it gets interesting."""

import random

from tests.support.serving import wait_for

NAMES = ["Ada", "Bo", "Carmela", "Dario", "Elif", "Francesco Maria"]


class Group:
    """`seats` is a number of people, or a list of "open" and levels. Seat 0 hosts; no shuffle.

    Other keywords are the table's settings. `joined` leaves the later open seats free.
    """

    def __init__(self, server, game, seats, options=None, start=True, joined=None, **settings):
        self.server = server
        seats = ["open"] * seats if isinstance(seats, int) else seats
        body = {"game": game, "seats": seats, "options": options or {}, "settings": settings}
        made = self._ok(server.post("/api/tables", body | {"name": NAMES[0]}))
        self.id, self.code = made["id"], made["code"]
        self.tokens = {made["seat"]: made["token"]}
        for name in NAMES[1 : joined or seats.count("open")]:
            self.join(name)
        if start:
            self.post("start", made["seat"])

    @property
    def path(self):
        return f"/t/{self.id}"

    def link(self, *seats):
        """The private link that puts these seats on a device."""
        return self.path + "#" + "&".join(f"token={self.tokens[seat]}" for seat in seats)

    def doc(self, seat=None):
        return self._ok(self.server.get(f"/api/tables/{self.id}", self.tokens.get(seat)))

    def post(self, route, seat, /, **body):
        return self._ok(self.server.post(f"/api/tables/{self.id}/{route}", body, self.tokens[seat]))

    def join(self, name):
        answer = self._ok(self.server.post(f"/api/tables/{self.id}/join", {"name": name}))
        self.tokens[answer["seat"]] = answer["token"]

    def act(self, seat, action):
        return self.post("actions", seat, prompt=self.doc(seat)["prompt"]["id"], action=action)

    def play_until(self, reached, choose=None):
        """Answer for every person until `reached(the public document)`, which is returned.

        `choose(a seat's document)` gives its action; by default, a seeded random one.
        """
        rng = random.Random(1)
        choose = choose or (lambda doc: rng.choice(doc["prompt"]["actions"]))

        def at_rest():
            doc = self.doc()
            return (doc["status"] == "over" or set(doc["actors"]) & set(self.tokens)) and doc

        while not reached(doc := wait_for(at_rest)):
            assert doc["status"] == "playing", "the game ended first"
            seat = next(seat for seat in doc["actors"] if seat in self.tokens)
            own = self.doc(seat)
            self.post("actions", seat, prompt=own["prompt"]["id"], action=choose(own))
        return doc

    def wait_past(self, seat, prompt):
        """Until a page's answer to this prompt is stored, with the stake that goes with it."""

        def is_past():
            doc = self.doc(seat)
            return doc["prompt"] != prompt and doc["view"]["phase"] != "stake"

        wait_for(is_past)

    def count(self, kind):
        """How many events of this type there have been."""
        return sum(event["type"] == kind for event in self.doc()["events"])

    def finish(self):
        return self.play_until(lambda doc: doc["status"] == "over")

    @staticmethod
    def _ok(response):
        assert response.is_success, response.text
        return response.json()
