import itertools
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tavolino.api.rates import Rate
from tests.support.http_players import Group, hear, ok, refusal
from tests.support.serving import PATIENCE, Server, wait_for
from tests.support.tables import refused


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """Low limits. It trusts loopback as a proxy, so that a test can come from its own address."""
    limits = {
        "tables_per_hour": 20,
        "guesses_per_minute": 3,
        "requests_per_second": 25,
        "chats_per_minute": 3,
        "sockets": 5,
        "sockets_per_address": 4,
        "sockets_per_table": 2,
        "request_seconds": 2,
        "upload_bytes": 1000,
        "uploads": 1,
    }
    file = tmp_path_factory.mktemp("strict") / "tavolino.db"
    with Server(file, "--trusted-proxy=127.0.0.1", **limits) as server:
        yield server


def coming_from(number):
    return {"X-Forwarded-For": f"192.0.2.{number}"}


def first_refusal(attempt, most):
    return next(refusal(answer) for _ in range(most) if (answer := attempt()).status_code == 429)


def exchange(server, request):
    """What comes back for these bytes, up to the server's closing of the connection."""
    answer = b""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(request)
        with suppress(ConnectionResetError):
            while chunk := connection.recv(65536):
                answer += chunk
    return answer


def test_an_allowance_refills_evenly_and_is_each_callers_own():
    now = [0.0]
    rate = Rate("too_fast", 3, 60, lambda: now[0])
    for caller in "aaab":
        rate.take(caller)
    with refused("too_fast") as refusing:
        rate.take("a")
    assert refusing.value.params == {"seconds": 20}
    now[0] = 20
    rate.forget_rested()
    rate.take("a")
    with refused("too_fast"):
        rate.take("a")


def test_a_class_of_40_behind_one_address_meets_no_default_limit(server):
    files = ["/", "/api/games", "/api/wording"] + ["/static/icon.svg"] * 40
    with ExitStack() as pages, ThreadPoolExecutor(8) as threads:
        for _ in range(10):
            group = Group.start(server, seats=("open",) * 4)
            paths = [*files, f"/api/codes/{group.look()['code']}"] * 4
            assert {page.status_code for page in threads.map(server.get, paths)} == {200}
            for seat in range(4):
                assert hear(pages.enter_context(group.watch(seat)))["seat"] == seat


def test_guessing_codes_is_limited_and_right_or_impossible_ones_are_free(strict):
    group = Group.gather(strict)
    code = group.look()["code"]
    right = f"/api/codes/{code[:3].lower()}-{code[3:]}"
    for _ in range(5):
        assert ok(strict.get(right, headers=coming_from(1))) == {"id": group.id}
    for mistyped in [code[:5], code[:5] + "1", "AAAAAA"] * 3 + ["BBBBBB"]:
        answer = strict.get(f"/api/codes/{mistyped}", headers=coming_from(1))
        assert refusal(answer) == (404, "no_code")
    limit = first_refusal(lambda: strict.get("/api/codes/BBBBBB", headers=coming_from(1)), 9)
    assert limit == (429, "too_many_guesses")
    assert ok(strict.get(right, headers=coming_from(2)))


def test_tables_requests_and_chat_each_have_an_allowance(strict):
    table, group = {"game": "wine", "seats": ["easy", "easy"]}, Group.gather(strict)
    attempts = {
        "too_many_tables": lambda: strict.post("/api/tables", table, headers=coming_from(3)),
        "too_fast": lambda: strict.get("/healthz", headers=coming_from(4)),
        "chat_fast": lambda: group.post("chat", {"text": "Drink!"}, 0),
    }
    for code, attempt in attempts.items():
        assert first_refusal(attempt, 5000) == (429, code)
    assert ok(group.post("chat", {"text": "No."}, 1))


def test_sockets_are_limited_at_a_table_for_an_address_and_in_all(strict):
    group = Group.start(strict)
    with ExitStack() as sockets:

        def attempt(who, address):
            opened = sockets.enter_context(group.connect(additional_headers=coming_from(address)))
            with suppress(ConnectionClosed):
                opened.send(json.dumps({"token": group.token(who)}))
            told = hear(opened)
            return told["code"] if "detail" in told else "in"

        assert [attempt(None, 5) for _ in range(3)] == ["in", "in", "too_many_sockets"]
        assert [attempt(who, 5) for who in (0, 0, 1)] == ["in", "in", "too_many_sockets"]
        assert [attempt(1, 6) for _ in range(2)] == ["in", "server_busy"]
    wait_for(lambda: strict.metric("tavolino_sockets") == 0)


def test_a_body_that_is_too_large_or_deep_is_refused(server, strict):
    large = b" " * 70_000 + b"{}"
    for path in ("/api/tables", "/api/positions"):
        for content in (large, iter([large[:40_000], large[40_000:]])):
            assert refusal(server.post(path, content=content)) == (413, "body_large")
        assert refusal(server.post(path, content="[" * 17 + "]" * 17)) == (400, "too_deep")
        assert refusal(server.post(path, content="[" * 60_000))[0] == 400
    for path in ("/api/replays", "/api/reviews"):
        assert refusal(strict.post(path, content=b" " * 1001)) == (413, "body_large")


@pytest.mark.slow
def test_a_declared_size_is_refused_before_the_body_is_sent(strict):
    head = b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 9999999999\r\n\r\n"
    assert exchange(strict, head).startswith(b"HTTP/1.1 413")


def test_only_so_many_uploads_arrive_at_once(strict):
    def refused_beside_a_slow_one():
        with socket.create_connection(("127.0.0.1", strict.port)) as slow:
            slow.sendall(b"POST /api/replays HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n")
            return refusal(strict.post("/api/reviews", content=b" " * 1001))[1] == "server_busy"

    wait_for(refused_beside_a_slow_one)
    wait_for(lambda: strict.post("/api/reviews", content=b" " * 1001).status_code == 413)


def test_headers_that_never_end_are_refused(strict):
    answer = exchange(strict, b"GET / HTTP/1.1\r\nCookie: " + b"a" * 33_000)
    assert answer.startswith(b"HTTP/1.1 431")
    assert b"headers_large" in answer


@pytest.mark.slow
def test_a_caller_who_stalls_is_hung_up_on(strict):
    body = b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{"
    with ThreadPoolExecutor() as threads, Group.gather(strict).connect() as silent:
        answers = threads.map(lambda sent: exchange(strict, sent), [b"", b"GET / HT", body])
        assert hear(silent)["code"] == "too_slow"
        assert [answer[:12] for answer in answers] == [b"", b"", b"HTTP/1.1 408"]


def test_a_socket_message_that_is_too_large_closes_only_that_socket(server):
    group = Group.start(server)
    with group.watch(0, padding="x" * 5000) as large, pytest.raises(ConnectionClosed) as closed:
        hear(large)
    assert closed.value.rcvd.code == 1009
    with group.watch(0) as fine:
        assert hear(fine)["seat"] == 0


def test_a_socket_that_floods_is_cut(server):
    def flood(socket):
        for _ in range(100_000):
            socket.send("x" * 1000)

    with Group.start(server).watch() as chatty, pytest.raises(ConnectionClosed):
        flood(chatty)


@pytest.mark.slow
def test_a_reader_who_never_reads_holds_up_nobody_and_is_dropped(file):
    roomy = {"chat_length": 20_000, "chats_per_minute": 10_000}
    with Server(file, reader_seconds=1, **roomy) as server:
        group = Group.start(server)
        small = socket.socket()
        small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        small.connect(("127.0.0.1", server.port))
        with (
            group.connect(sock=small, max_queue=1, close_timeout=0) as stuck,
            group.watch(1) as ours,
        ):
            stuck.send("{}")
            hear(stuck)

            def dropped():
                version = ok(group.post("chat", {"text": "x" * 20_000}, 0))["version"]
                hear(ours, lambda told: told["version"] == version)
                return server.metric("tavolino_sockets") == 1

            wait_for(dropped, "the slow reader to be dropped")


def test_a_caller_who_never_reads_its_answers_is_dropped(file):
    with Server(file, reader_seconds=1) as server, socket.socket() as stuck:
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stuck.connect(("127.0.0.1", server.port))
        stuck.settimeout(PATIENCE)

        def ask_for_ever():
            while True:
                stuck.sendall(b"GET /api/wording HTTP/1.1\r\nHost: a\r\n\r\n" * 100)

        with pytest.raises(ConnectionError):
            ask_for_ever()


@pytest.mark.parametrize("framing", [b"Content-Length: 15", b"Transfer-Encoding: chunked"])
def test_an_offer_to_change_to_http2_is_declined_and_the_request_is_served(server, framing):
    body = b'{"game":"wine"}'
    body = body if b"Length" in framing else b"f\r\n%s\r\n0\r\n\r\n" % body
    offer = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAE"
    first = b"POST /api/positions HTTP/1.1\r\nHost: a\r\n%s\r\n%s\r\n\r\n" % (offer, framing)
    second = b"GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n"
    assert exchange(server, first + body + second).count(b"HTTP/1.1 200 OK") == 2


LIVE = b"GET /api/tables/a/live HTTP/1.1\r\n"
HANDSHAKE = LIVE + (
    b"Host: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (b"\x16\x03\x01 a TLS greeting\r\n\r\n", 400, "bad_http"),
        (b"GET /healthz HTTP/1.1\r\n\r\n", 400, "bad_http"),
        (HANDSHAKE.replace(b"Host: a\r\n", b""), 400, "bad_http"),
        (HANDSHAKE.replace(b"Host: a\r\n", b"Host: a\r\nHost: b\r\n"), 400, "bad_http"),
        (HANDSHAKE.replace(b"Host: a\r\n", b"Host: a\r\nContent-Length: 1\r\n"), 400, "bad_http"),
        (HANDSHAKE.replace(b"HTTP/1.1", b"HTTP/1.0"), 400, "bad_handshake"),
        (HANDSHAKE.replace(b"GET", b"POST"), 400, "bad_handshake"),
        (HANDSHAKE.replace(b"AA==", b""), 400, "bad_handshake"),
        (HANDSHAKE.replace(b": 13", b": 8"), 400, "bad_handshake"),
        (HANDSHAKE.replace(b"/tables/a/live", b"/games"), 404, "no_page"),
        (HANDSHAKE.replace(LIVE, LIVE + b"Origin: http://b\r\n"), 403, "wrong_origin"),
        (HANDSHAKE.replace(LIVE, LIVE + b"A: %s\r\n" % (b"a" * 17_000) * 2), 431, "headers_large"),
        (HANDSHAKE.replace(LIVE, LIVE + b"A: %s\r\n" % (b"a" * 33_000)), 431, "headers_large"),
        (b"GET /?%s HTTP/1.0\r\n\r\n" % (b"a" * 33_000), 431, "headers_large"),
    ],
    ids=itertools.count(),
)
def test_what_never_reaches_a_route_is_refused_in_the_same_shape(server, sent, status, code):
    head, _, body = exchange(server, sent).partition(b"\r\n\r\n")
    assert (int(head.split()[1]), json.loads(body)["code"]) == (status, code)
    assert (b"sec-websocket-version: 13" in head) == (code == "bad_handshake")
    assert server.errors == []
