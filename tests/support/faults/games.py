"""Players who keep what they were told, and hold the finished record against it."""

import json
import secrets
import threading
import time
from contextlib import contextmanager, suppress

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tavolino.records import parse_record
from tavolino.specs import load
from tests.support.http_players import ok
from tests.support.serving import PATIENCE

# Short games, most with a bot whose turns a surviving node must take up.
TABLES = {
    "wine": (["open", "open", "random", "open"], {}),
    "sumo": (["open", "open"], {"turn_limit": 12}),
    "sicilianos": (["open", "random", "open"], {"turn_limit": 6}),
}
# After this long a player tries another node, and the first request may still arrive.
ANSWER_SECONDS = 1.0


class Gate:
    """Lets a few actions through for each fault, and can hold every player still."""

    def __init__(self, actions=float("inf")):
        self._changed = threading.Condition()
        self.actions = actions
        self.paused = False
        self.lagging = False
        self.waiting = 0

    def set(self, **values):
        with self._changed:
            vars(self).update(values)
            self._changed.notify_all()

    def before_action(self):
        with self._when(lambda: self.actions > 0):
            self.actions -= 1

    def refund(self):
        with self._changed:
            self.set(actions=self.actions + 1)

    def before_looking(self):
        with self._when(lambda: True):
            pass

    def before_leaving(self):
        """While a replica lags, the end of a game may yet be undone."""
        with self._when(lambda: not self.lagging):
            pass

    @contextmanager
    def _when(self, condition):
        with self._changed:
            self.waiting += 1
            self._changed.wait_for(lambda: not self.paused and condition())
            self.waiting -= 1
            yield


class Game:
    """Sends each request to any node, and again until one of them answers."""

    def __init__(self, nodes, name, rng, gate=None, on_socket=False):
        self._nodes, self._name, self._rng = nodes, name, rng
        self._gate = gate or Gate()
        self._tokens, self._sockets = {}, {}
        self._rewinds = 0
        self._faults = []
        # Answers that were sent more than once. A node may yet get to a copy that it kept.
        self._repeated = set()
        # Those of them that stand refused or lost, so that only the server knows if they count.
        self._in_doubt = []
        self._trail = []
        self.id = None
        self.on_socket = on_socket
        self.acknowledged = []
        self.events = {}
        self.retries = 0
        self.left = False

    def play(self):
        seats, options = TABLES[self._name]
        table = {"game": self._name, "seats": seats, "options": options}
        self.id = self._sit("/api/tables", table)["id"]
        self._path = f"/api/tables/{self.id}"
        for _ in range(seats.count("open") - 1):
            self._sit(f"{self._path}/join", {})
        # A start that was stored but not answered may be refused the second time.
        started = self._send("POST", f"{self._path}/start", self._tokens[0])
        assert started.status_code == 200 or started.json()["code"] == "already_started"
        try:
            while not self.left:
                self._play_to_the_end()
                rewinds = self._rewinds
                self._gate.before_leaving()
                self.left = rewinds == self._rewinds
        finally:
            for socket in self._sockets.values():
                socket.close()

    def rewind(self, stored, safe):
        """A replica took over with these actions, and it had the first `safe` acknowledged.
        Forget the rest, and say how many they were."""
        seats, options = TABLES[self._name]
        game = load(self._name, players=len(seats), **options)
        state = game.replay([(seat, game.parse_action(text)) for seat, text in stored])
        if len([seat for seat, _ in stored if seat in self._tokens]) != safe:
            self._faults.append("the replica does not hold what it had been sent")
        lost = self.acknowledged[safe:]
        del self.acknowledged[safe:]
        self._in_doubt += [answer for answer in lost if answer in self._repeated]
        self._trail.append(f"failover: the replica had {len(stored)} steps, and lacked {lost}")
        count = state.observe(None).event_count
        self.events = {at: event for at, event in self.events.items() if at[1] < count}
        self._rewinds += 1
        return len(lost)

    def audit(self):
        record = parse_record(self._send("GET", f"{self._path}/record").content)
        final, faults = record.replay(), self._faults.copy()
        if not final.is_over():
            faults.append("the record does not end")
        if len({_decision(prompt) for _, prompt, _ in self.acknowledged}) < len(self.acknowledged):
            faults.append("a prompt was put again after its answer was acknowledged")
        for seat in self._tokens:
            stored = [text for actor, text in record.to_json()["actions"] if actor == seat]
            told = [text for actor, _, text in self.acknowledged if actor == seat]
            if stored != told:
                faults.append(f"seat {seat} has {stored} stored, but {told} acknowledged")
            # This covers the dice and the bots too: what a seat once saw stays true.
            events = final.observe(seat).events
            seen = [(n, event) for (who, n), event in self.events.items() if who == seat]
            if any(events[n : n + 1] != [event] for n, event in seen):
                faults.append(f"seat {seat} saw events that are not in the record")
        if not faults:
            return []
        title = f"{self._path}: {self._name}, {'on the socket' if self.on_socket else 'over HTTP'}"
        stored = f"record: {record.to_json()['actions']}"
        return ["\n    ".join([title, *faults, stored, *self._trail])]

    def _sit(self, path, body):
        body = body | {"name": "Player", "token": secrets.token_hex(16)}
        told = ok(self._send("POST", path, json=body))
        self._tokens[told["seat"]] = told["token"]
        return told

    def _play_to_the_end(self):
        seat, idle = 0, 0.0
        while (told := self._look(seat))["status"] != "over":
            if told["prompt"]:
                seat, idle = self._answer(seat, told["prompt"]), 0.0
            elif awaited := [each for each in told["actors"] if each in self._tokens]:
                seat = self._rng.choice(awaited)
            else:
                assert idle < PATIENCE, f"{self._path}: nobody took up a bot's turn"
                time.sleep(pause := min(0.02 + idle / 2, 0.5))
                idle += pause
                self._gate.before_looking()

    def _look(self, seat):
        while True:
            told = self._note(ok(self._send("GET", self._path, self._tokens[seat])))
            if not self._settle_doubts():
                return told

    def _settle_doubts(self):
        """Send each again, so that none is excused: it is acknowledged, or must not be stored."""
        before = len(self.acknowledged)
        for answer in self._in_doubt.copy():
            if answer in self._in_doubt:
                self._submit(answer)
        return len(self.acknowledged) > before

    def _submit(self, answer):
        (seat, prompt, action), retries = answer, self.retries
        body = {"prompt": prompt, "action": action}
        status, told = self._until_answered(self._say if self.on_socket else self._post, seat, body)
        code = told.get("refusal", told).get("code", "")
        self._trail.append(f"{answer}: {status} {code} after {self.retries - retries} retries")
        if self.retries > retries:
            self._repeated.add(answer)
        if status == 200:
            self.acknowledged.append(answer)
            self._in_doubt = [it for it in self._in_doubt if _decision(it[1]) != _decision(prompt)]
        elif answer in self._repeated and answer not in self._in_doubt:
            self._in_doubt.append(answer)
        return status, told

    def _answer(self, seat, prompt):
        """Gives a seat that may be next."""
        answer = seat, prompt["id"], self._rng.choice(prompt["actions"])
        rewinds = self._rewinds
        self._gate.before_action()
        if rewinds != self._rewinds:
            self._settle_doubts()
        status, told = self._submit(answer)
        if status != 200:
            # Only a prompt from a history that has since been lost may be refused.
            assert status in (409, 422), told
            assert rewinds != self._rewinds, told
            self._gate.refund()
        if "events" in told:
            self._note(told)
        return next((each for each in told.get("actors", ()) if each in self._tokens), seat)

    def _post(self, node, seat, body):
        path, token = f"{self._path}/actions", self._tokens[seat]
        response = node.request("POST", path, token, json=body, timeout=ANSWER_SECONDS)
        return response.status_code, response.json()

    def _say(self, node, seat, body):
        socket = self._sockets.pop(seat, None)
        try:
            if socket is None:
                url = f"ws://127.0.0.1:{node.port}{self._path}/live"
                limits = {"open_timeout": ANSWER_SECONDS, "close_timeout": 0, "max_queue": None}
                socket = connect(url, proxy=None, **limits).__enter__()
                socket.send(json.dumps({"token": self._tokens[seat], "protocol": 2}))
            socket.send(json.dumps({"id": 1, **body}))
            while "ack" not in (told := json.loads(socket.recv(ANSWER_SECONDS))):
                pass
        except BaseException:
            if socket is not None:
                socket.close()
            raise
        self._sockets[seat] = socket
        return told["status"] if "refusal" in told else 200, told

    def _note(self, told):
        for index, event in enumerate(told["events"], told["events_from"]):
            if self.events.setdefault((told["seat"], index), event) != event:
                self._faults.append(f"rewritten: {event}")
        return told

    def _send(self, method, path, token=None, **more):
        def request(node):
            response = node.request(method, path, token, timeout=ANSWER_SECONDS, **more)
            return response.status_code, response

        return self._until_answered(request)[1]

    def _until_answered(self, request, *arguments):
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            with suppress(httpx.TransportError, WebSocketException, OSError):
                status, answer = request(self._rng.choice(self._nodes), *arguments)
                if status != 503:
                    return status, answer
            self.retries += 1
            time.sleep(0.1)
        raise AssertionError(f"no node answered about table {self.id}")


def _decision(prompt):
    """A prompt's id without its digest, which differs from one history to another."""
    return prompt.partition(".")[0]
