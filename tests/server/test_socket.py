"""Actions on the socket: protocol 2."""

import json
from unittest.mock import Mock

import pytest
from websockets.protocol import Protocol, Side

from tavolino.server import websocket
from tavolino.tables.limits import Limits
from tests.server.party import Party, hear, ok, refusal
from tests.server.serving import PATIENCE, Server, wait_for


def send(socket, **message):
    socket.send(json.dumps(message))


def answer(socket):
    return hear(socket, lambda told: "ack" in told)


def test_an_action_is_stored_and_shown_to_everyone_and_a_repeat_changes_nothing(server):
    party = Party.start(server)
    with party.watch(0, protocol=2) as ours, party.watch(1) as theirs:
        first = hear(ours)
        assert (first["protocol"], "protocol" in hear(theirs)) == (2, False)
        action = {"prompt": first["prompt"]["id"], "action": "serve safe 1"}
        send(ours, id=7, **action)
        told = hear(ours)
        assert told.get("ack") or answer(ours)["ack"] == 7
        assert told["version"] == first["version"] + 1
        assert told["events_from"] == len(first["events"])
        shown = hear(theirs)
        assert (shown["version"], "ack" in shown) == (told["version"], False)
        send(ours, id=8, **action)
        assert hear(ours) == {"ack": 8}
    assert ok(party.post("actions", action, 0))["version"] == told["version"]


@pytest.mark.parametrize(
    ("who", "prompt_of", "text"),
    [(0, 0, "drink"), (0, 0, "dance"), (1, 0, "serve safe 1"), (None, 0, "serve safe 1")],
)
def test_an_action_is_refused_exactly_as_over_http(server, who, prompt_of, text):
    party = Party.start(server, theme="family")
    action = {"prompt": party.look(prompt_of)["prompt"]["id"], "action": text}
    over_http = party.post("actions", action, who)
    with party.watch(who, protocol=2) as socket:
        send(socket, id=1, **action)
        told = answer(socket)
    assert told == {"ack": 1, "refusal": over_http.json(), "status": refusal(over_http)[0]}


def test_a_malformed_message_is_refused_by_name_and_the_next_one_counts(server):
    party = Party.start(server)
    good = {"id": 3, "prompt": party.look(0)["prompt"]["id"], "action": "serve safe 1"}
    cases = [
        ("drink", None, "bad_json", None),
        ("", None, "bad_json", None),
        (b"\xff", None, "bad_json", None),
        ("[" * 17 + "]" * 17, None, "too_deep", None),
        ("[]", None, "bad_request", "body"),
        (json.dumps(good | {"id": True}), None, "bad_request", "id"),
        (json.dumps(good | {"id": 10**30}), None, "bad_request", "id"),
        (json.dumps({"id": 3, "action": "drink"}), 3, "bad_request", "prompt"),
        (json.dumps(good | {"action": 4}), 3, "bad_request", "action"),
        (json.dumps(good | {"seat": 1}), 3, "bad_request", "seat"),
    ]
    with party.watch(0, protocol=2) as socket:
        # All at once, and before the first document has come.
        for message, *_ in cases:
            socket.send(message)
        send(socket, **good)
        version = hear(socket)["version"]
        for _, ack, code, field in cases:
            told = hear(socket)
            refused = told["refusal"]
            assert (told["ack"], refused["code"], refused["params"].get("field")) == (
                ack,
                code,
                field,
            )
        assert hear(socket)["version"] == version + 1


def test_messages_share_the_allowance_of_requests_and_one_refused_can_be_sent_again(file):
    with Server(file, requests_per_second=2) as server:
        party = Party.start(server)
        with party.watch(0, protocol=2) as socket:
            first = hear(socket)
            action = {"prompt": first["prompt"]["id"], "action": "serve safe 1"}
            # Far more bytes than a socket may send to no purpose.
            for number in range(300):
                send(socket, id=number, prompt="x" * 1000, action="drink")
            answers = [hear(socket) for _ in range(300)]
            assert [told["ack"] for told in answers] == list(range(300))
            codes = {(told["status"], told["refusal"]["code"]) for told in answers}
            assert codes == {(409, "unknown_prompt"), (429, "too_fast")}

            def accepted():
                send(socket, id=0, **action)
                return hear(socket).get("version")

            assert wait_for(accepted) == first["version"] + 1


def test_a_client_that_does_not_ask_for_protocol_2_has_its_messages_ignored(server):
    party = Party.start(server)
    with party.watch(0) as socket:
        first = hear(socket)
        send(socket, id=1, prompt=first["prompt"]["id"], action="serve safe 1")
        socket.ping().wait(PATIENCE)
        ok(party.act(0, "serve poisoned 1", first["prompt"]["id"]))
        assert "ack" not in hear(socket)


def test_a_client_that_asks_for_a_later_protocol_is_offered_2(server):
    with Party.start(server).watch(0, protocol=3) as socket:
        assert hear(socket)["protocol"] == 2


def test_an_action_counts_even_if_its_sender_hangs_up_at_once(server):
    party = Party.start(server)
    before = party.look(0)
    with party.watch(0, protocol=2) as socket:
        send(socket, id=1, prompt=before["prompt"]["id"], action="serve safe 1")
    wait_for(lambda: party.look()["actors"] == [1])


def test_a_message_may_come_in_fragments_and_one_that_is_not_utf8_is_no_alarm(server):
    with Party.start(server).connect() as socket:
        socket.send(['{"proto', 'col": 2}'])
        assert hear(socket)["protocol"] == 2
        socket.send(b'{"id": 1, "action": "\xff"}', text=True)
        assert hear(socket)["refusal"]["code"] == "bad_json"
    assert server.errors == []


def test_another_sites_cookies_do_not_keep_the_socket_shut(server):
    cookies = {"Cookie": "a=" + "b" * 9000}
    with Party.start(server).connect(additional_headers=cookies) as socket:
        send(socket)
        assert hear(socket)["status"] == "playing"


@pytest.mark.anyio
@pytest.mark.parametrize("answers", [True, False])
async def test_a_socket_whose_pings_go_unanswered_is_closed(monkeypatch, answers):
    now, transport = [0.0], Mock(**{"is_closing.return_value": False})
    monkeypatch.setattr(websocket, "time", Mock(monotonic=lambda: now[0]))
    socket, client = websocket.Socket(Limits()), Protocol(Side.CLIENT)
    transport.write = client.receive_data
    socket.connection_made(transport)
    for now[0] in range(4, 100, 4):
        socket.check_alive()
        if answers:
            client.send_text(b"{}")
            socket.data_received(b"".join(client.data_to_send()))
            await socket.receive()
    assert socket.open == answers
    assert answers or client.close_rcvd.code == 1011
    socket.connection_lost(None)


@pytest.mark.anyio
async def test_messages_of_every_length_are_framed_as_the_library_reads_them():
    transport, client = Mock(**{"is_closing.return_value": False}), Protocol(Side.CLIENT)
    transport.write = client.receive_data
    socket = websocket.Socket(Limits())
    socket.connection_made(transport)
    texts = [b"x" * length for length in (0, 1, 125, 126, 65_535, 65_536)]
    for text in texts:
        socket.send(text)
    assert [frame.data for frame in client.events_received()] == texts
