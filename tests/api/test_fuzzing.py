"""Seeded nonsense, which must never bring a 5xx, a crash or a hang."""

import json
import random
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from websockets.exceptions import ConnectionClosed

from tavolino import GAMES
from tavolino.records import Record
from tavolino.specs import describe, load
from tests.support.club import Club
from tests.support.http_players import Group, hear, positions, refusal
from tests.support.serving import PATIENCE, Server

pytestmark = pytest.mark.slow

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
ODD = [None, True, -1, 0, 7, 2**63, 10**30, 1e308, 0.5, "", "\0", "\ud800", "é" * 300, "{seat}"]
ODD += [[], {}, [[]], [None], {"select": "x"}, {"": {"": []}}, float("nan")]


def mutated(value, rng):
    """`value` with one part, anywhere in it, replaced or dropped."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.1:
        return rng.choice(ODD)
    value = value.copy()
    place = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.15:
        del value[place]
    else:
        value[place] = mutated(value[place], rng)
    return value


def garbled(value, rng):
    """JSON text, wrong in its values or in its bytes."""
    if rng.random() < 0.7:
        return json.dumps(mutated(value, rng)).encode()
    text = json.dumps(value).encode()
    cut = rng.randrange(len(text))
    return text[:cut] + rng.randbytes(rng.randrange(3)) + text[cut + rng.choice([1, 5, 9999]) :]


def outcome(response):
    assert response.status_code < 500, response.request.content
    return "accepted" if response.status_code == 200 else refusal(response)[1]


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_schemathesis_finds_every_answer_as_the_description_says(server, mode):
    schema = schemathesis.openapi.from_dict(server.get("/openapi.json").json())
    accepted, called = set(), set()
    club = Club(server)
    club.seat(1)

    def exercise(operation):
        # Real tables and tokens as well as made-up ones, so that calls get past the door.
        groups = [
            Group.gather(server, people=1),
            Group.start(server),
            Group.start(server).finish(),
        ]

        @settings(
            max_examples=12,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def call(case):
            attempts = [(case.path_parameters, {})]
            if operation.path.startswith("/api/tournaments/"):
                numbers = {name: 1 for name in ("round", "player") if name in case.path_parameters}
                signed = {"Authorization": f"Bearer {club.organiser}"}
                attempts.append(({"id": club.id, **numbers}, signed))
            elif operation.path.startswith("/api/tables/"):
                attempts += [
                    (
                        {**case.path_parameters, "id": group.id},
                        {"Authorization": f"Bearer {group.tokens[0]}"},
                    )
                    for group in groups
                ]
            for case.path_parameters, headers in attempts:
                response = case.call(server.url, headers=headers, timeout=PATIENCE)
                case.validate_response(response, checks=CHECKS)
                called.add(operation.label)
                if response.status_code == 200:
                    accepted.add(operation.label)

        call()

    for result in schema.get_all_operations():
        operation = result.ok()
        # A call without input has no wrong form.
        if mode.is_positive or operation.body or operation.query:
            exercise(operation)
    assert len(called) > 12
    assert not mode.is_positive or len(accepted) > 12


@pytest.fixture
def patient(file):
    """A garbled message may ask for heartbeats, and its sender must not then be marked away."""
    with Server(file, away_seconds=3600) as server:
        yield server
        assert server.errors == []


def test_any_first_message_gets_a_document_or_a_reason(patient):
    group, rng, codes = Group.start(patient), random.Random(1), set()
    for _ in range(150):
        hello = garbled({"token": group.tokens[0], "since": 0, "heartbeat": False}, rng)
        with group.connect() as socket:
            socket.send(hello, text=hello.isascii() and rng.random() < 0.8)
            told = hear(socket)
            codes.add(told["code"] if "detail" in told else "accepted")
            with suppress(ConnectionClosed):
                socket.send(rng.randbytes(20))
    assert codes == {"accepted", "bad_json", "bad_request", "wrong_token"}
    assert group.look()["version"] == 3


@pytest.mark.parametrize("game", GAMES)
def test_any_record_is_replayed_or_refused(server, game):
    state = list(positions(load(game), 0))[4]
    names = ["Ada"] * state.game.players
    record = Record.of(state, names, {"reason": "resigned", "seat": 0}).to_json()
    rng = random.Random(2)
    uploads = [garbled(record, rng) for _ in range(200)]
    outcomes = {outcome(server.post("/api/replays?seat=all&count=3", content=u)) for u in uploads}
    assert outcomes == {"accepted", "record_invalid"}


@pytest.mark.parametrize("game", GAMES)
def test_any_options_make_a_table_or_get_a_reason(server, game):
    rng, options = random.Random(3), load(game).options
    table = {"game": game, "seats": ["easy"] * load(game).players}
    requests = [json.dumps(table | {"options": mutated(options, rng)}) for _ in range(150)]
    assert len({outcome(server.post("/api/tables", content=body)) for body in requests}) > 3


def test_any_board_is_played_on_or_refused(server):
    rng, outcomes = random.Random(4), []
    board = next(each for each in describe("sumo")["options"] if each["kind"] == "board")
    for _ in range(300):
        picture = list(rng.choice(list(board["presets"].values())))
        for _ in range(rng.randint(1, 3)):
            picture[rng.randrange(len(picture))] = rng.choice([*"xo.+ \n\t\0Xé", "", ". ."])
        options = {"board": "".join(picture), "turn_limit": 2}
        preview = server.post("/api/positions", {"game": "sumo", "options": options})
        outcomes.append(outcome(preview))
        if outcomes[-1] == "accepted":
            Group.start(server, "sumo", options=options).finish()
    assert "accepted" in outcomes
    assert len(set(outcomes)) > 3
