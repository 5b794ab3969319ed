"""The socket: actions under protocol 2, and frames as RFC 6455 has them."""

import asyncio
import json
import sys
from contextlib import contextmanager, suppress
from socket import SO_RCVBUF, SOL_SOCKET, create_connection

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Close, Frame, Opcode
from websockets.uri import parse_uri

from tests.support import serving
from tests.support.http_players import Group, hear, ok, refusal
from tests.support.in_process import in_process
from tests.support.serving import PATIENCE, Server, wait_for


@contextmanager
def raw_socket(group):
    """A spectator's connection, and the frames that come on it. It answers no ping."""
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1{group.path}/live"))

    def events():
        while data := line.recv(65536):
            client.receive_data(data)
            yield from client.events_received()

    with create_connection(("127.0.0.1", group.server.port), PATIENCE) as line:
        # Room for every unread answer, since a reset throws away those not yet delivered.
        line.setsockopt(SOL_SOCKET, SO_RCVBUF, 2**20)
        line.sendall(client.connect().serialize())
        frames = events()
        assert next(frames).status_code == 101
        line.sendall(Frame(Opcode.TEXT, b"{}").serialize(mask=True))
        yield line, frames


def close_code(frames):
    return Close.parse(next(each for each in frames if each.opcode is Opcode.CLOSE).data).code


def send(socket, **message):
    socket.send(json.dumps(message))


def answer(socket):
    return hear(socket, lambda told: "ack" in told)


def test_an_action_is_stored_and_shown_to_everyone_and_a_repeat_changes_nothing(server):
    group = Group.start(server)
    with group.watch(0, protocol=2) as ours, group.watch(1) as theirs:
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
    assert ok(group.post("actions", action, 0))["version"] == told["version"]


@pytest.mark.parametrize(
    ("who", "prompt_of", "text"),
    [(0, 0, "drink"), (0, 0, "dance"), (1, 0, "serve safe 1"), (None, 0, "serve safe 1")],
)
def test_an_action_is_refused_exactly_as_over_http(server, who, prompt_of, text):
    group = Group.start(server, theme="family")
    action = {"prompt": group.look(prompt_of)["prompt"]["id"], "action": text}
    over_http = group.post("actions", action, who)
    with group.watch(who, protocol=2) as socket:
        send(socket, id=1, **action)
        told = answer(socket)
    assert told == {"ack": 1, "refusal": over_http.json(), "status": refusal(over_http)[0]}


def test_a_malformed_message_is_refused_by_name_and_the_next_one_counts(server):
    group = Group.start(server)
    good = {"id": 3, "prompt": group.look(0)["prompt"]["id"], "action": "serve safe 1"}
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
    with group.watch(0, protocol=2) as socket:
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
        group = Group.start(server)
        with group.watch(0, protocol=2) as socket:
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
    group = Group.start(server)
    with group.watch(0) as socket:
        first = hear(socket)
        send(socket, id=1, prompt=first["prompt"]["id"], action="serve safe 1")
        socket.ping().wait(PATIENCE)
        ok(group.act(0, "serve poisoned 1", first["prompt"]["id"]))
        assert "ack" not in hear(socket)


def test_a_client_that_asks_for_a_later_protocol_is_offered_2(server):
    with Group.start(server).watch(0, protocol=3) as socket:
        assert hear(socket)["protocol"] == 2


def test_an_action_counts_even_if_its_sender_hangs_up_at_once(server):
    group = Group.start(server)
    before = group.look(0)
    with group.watch(0, protocol=2) as socket:
        send(socket, id=1, prompt=before["prompt"]["id"], action="serve safe 1")
    wait_for(lambda: group.look()["actors"] == [1])


def test_a_message_may_come_in_fragments(server):
    with Group.start(server).connect() as socket:
        socket.send(['{"proto', 'col": 2}'])
        assert hear(socket)["protocol"] == 2


def test_another_sites_cookies_do_not_keep_the_socket_shut(server):
    cookies = {"Cookie": "a=" + "b" * 9000}
    with Group.start(server).connect(additional_headers=cookies) as socket:
        send(socket)
        assert hear(socket)["status"] == "playing"


def test_a_socket_without_heartbeats_is_sent_pongs(server):
    with raw_socket(Group.start(server)) as (_, frames):
        assert [next(frames).opcode for _ in range(2)] == [Opcode.TEXT, Opcode.PONG]


def test_a_socket_whose_pings_go_unanswered_is_closed(file, monkeypatch):
    hasty = "from tavolino import cli; from tavolino.server import run; "
    hasty += "run._PING_SECONDS = 0.05; cli.main()"
    monkeypatch.setattr(serving, "command", lambda *a: [sys.executable, "-c", hasty, *map(str, a)])
    with Server(file) as server, raw_socket(Group.start(server)) as (_, frames):
        assert close_code(frames) == 1011


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ([Frame(Opcode.TEXT, b'"\xff"')], 1007),
        ([Frame(Opcode.TEXT, b'"\xc3', fin=False), Frame(Opcode.CONT, b'"')], 1007),
        ([Frame(Opcode.CONT, b"{}")], 1002),
        ([Frame(Opcode.TEXT, b"x" * 3000, fin=False), Frame(Opcode.CONT, b"x" * 3000)], 1009),
    ],
)
def test_a_frame_that_breaks_the_rules_closes_the_socket_with_its_code(server, sent, code):
    with raw_socket(Group.start(server)) as (line, frames):
        next(frames)
        line.sendall(b"".join(frame.serialize(mask=True) for frame in sent))
        assert close_code(frames) == code
    assert server.errors == []


def test_text_that_is_not_utf8_is_no_alarm_even_if_its_sender_hangs_up_at_once(server):
    sent = [Frame(Opcode.TEXT, b"\xff"), Frame(Opcode.CLOSE, Close(1000, "").serialize())]
    with raw_socket(Group.start(server)) as (line, frames):
        line.sendall(b"".join(frame.serialize(mask=True) for frame in sent))
        assert close_code(frames) == 1000
    assert server.errors == []


@pytest.mark.parametrize(
    "frame",
    [Frame(Opcode.PING, b"x" * 99), Frame(Opcode.PONG, b""), Frame(Opcode.CONT, b"", fin=False)],
)
def test_a_flood_of_frames_that_are_not_messages_is_cut(server, frame):
    with raw_socket(Group.start(server)) as (line, frames):
        next(frames)
        line.sendall(Frame(Opcode.TEXT, b"{", fin=False).serialize(mask=True))
        one = frame.serialize(mask=True)
        with suppress(ConnectionError):
            for _ in range(200_000 // len(one)):
                line.sendall(one)
                # Each pong is read, or the close would wait behind them and be lost to the reset.
                if frame.opcode is Opcode.PING:
                    answer = next(each for each in frames if each.opcode is not Opcode.TEXT)
                    if answer.opcode is Opcode.CLOSE:
                        frames = [answer]
                        break
        assert close_code(frames) == 1008


@pytest.mark.anyio
async def test_the_socket_needs_nothing_of_a_server_but_asgi(file):
    async with in_process(file) as (app, client):
        table = {"game": "wine", "seats": ["open", "open"], "name": "Ada"}
        host = ok(await client.post("/api/tables", json=table))
        path, inbox, outbox = f"/api/tables/{host['id']}", asyncio.Queue(), asyncio.Queue()
        scope = {"type": "websocket", "path": f"{path}/live", "query_string": b"", "headers": []}
        served = asyncio.create_task(app(scope, inbox.get, outbox.put))
        inbox.put_nowait({"type": "websocket.connect"})
        inbox.put_nowait({"type": "websocket.receive", "text": "{}"})
        async with asyncio.timeout(PATIENCE):
            assert (await outbox.get())["type"] == "websocket.accept"
            first = json.loads((await outbox.get())["text"])
            ok(await client.post(f"{path}/join", json={"name": "Bo"}))
            assert json.loads((await outbox.get())["text"])["version"] == first["version"] + 1
            inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})
            await served
