import codecs
import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tavolino.records import Record
from tavolino.specs import load
from tests.support.http_players import ok, positions, refusal
from tests.support.serving import Server, wait_for


def recorded(name, **options):
    *_, state = positions(load(name, **options), 1)
    while not state.is_over():
        seat = state.actors()[0]
        state.apply(seat, state.legal_actions(seat)[0])
    return Record.of(state)


@pytest.fixture(scope="module")
def record():
    return recorded("sicilianos", players=3, turn_limit=8)


def frames(server, record, **query):
    return ok(server.post("/api/replays", content=record.dumps(), params=query))


@pytest.mark.parametrize("seat", [None, 1])
def test_pages_of_frames_are_what_that_seat_saw_at_each_step(server, record, seat):
    shown, events = [], []
    while len(shown) <= len(record.actions):
        query = {"seat": seat, "from": len(shown), "count": 50, "since": len(events)}
        page = frames(server, record, **query)
        shown += page["frames"]
        events += page["events"]
    assert [frame["step"] for frame in shown] == list(range(page["steps"] + 1))
    assert (events, page["returns"]) == (
        record.replay().observe(seat).events,
        record.replay().returns(),
    )
    for frame in shown[::7]:
        seen = record.replay(frame["step"]).observe(seat)
        assert (frame["view"], frame["event_count"]) == (seen.view, len(seen.events))


def test_all_shows_every_seats_secrets_at_once(server, record):
    page = frames(server, record, seat="all", count=1, **{"from": 90})
    hands = [record.replay(90).observe(n).view["seats"][n]["hand"] for n in range(3)]
    assert [seat["hand"] for seat in page["frames"][0]["view"]["seats"]] == hands
    values = [event["value"] for event in page["events"] if event["type"] == "drew"]
    assert values
    assert None not in values


def test_an_upload_saved_on_windows_reads_like_the_clean_file(server, record):
    saved = codecs.BOM_UTF16_LE + record.dumps().replace("\n", "\r\n").encode("utf-16-le")
    assert ok(server.post("/api/replays", content=saved)) == frames(server, record)


@pytest.mark.parametrize(
    "path", ["/api/replays", "/api/reviews", "/api/reviews/parts", "/api/reviews/steps?step=1"]
)
def test_a_cut_off_upload_gets_a_reason(server, record, path):
    response = server.post(path, content=record.dumps()[:-40])
    assert refusal(response) == (422, "record_invalid")
    assert "cut" in response.json()["detail"]


def test_a_whole_table_can_ask_for_one_review_at_once(server):
    text = recorded("wine", players=2).dumps()
    with ThreadPoolExecutor(20) as threads:
        reviews = list(threads.map(lambda _: server.post("/api/reviews", content=text), range(20)))
    assert ok(reviews[0])["chances"]
    assert {review.text for review in reviews} == {reviews[0].text}


def test_a_seats_review_is_the_same_whole_in_parts_and_step_by_step(server):
    text = recorded("wine", players=6).dumps()
    whole = ok(server.post("/api/reviews?seat=1", content=text))
    parts = [ok(server.post("/api/reviews/parts?seat=1", content=text))]
    for number in range(1, parts[0]["parts"]):
        parts.append(ok(server.post(f"/api/reviews/parts?seat=1&part={number}", content=text)))
    assert len(parts) > 1
    for field in ("chances", "judgements", "habits"):
        assert [each for part in parts for each in part[field]] == whole[field]
    worst = whole["mistakes"][0]
    query = {"step": worst["step"], "action": worst["better"].upper()}
    again = ok(server.post("/api/reviews/steps", content=text, params=query))
    assert worst.items() <= again.items()
    assert (again["tried"]["action"], again["tried"]["verdict"]) == (worst["better"], "better")


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ("?seat=3", "option_range"),
        ("/parts?seat=-1", "option_range"),
        ("/parts?part=99", "review_part"),
        ("/steps?step=999", "review_step"),
        ("/steps?step=-1", "review_step"),
        ("/steps?step=0", "review_chance"),
    ],
)
def test_a_seat_part_or_step_that_a_record_lacks_is_refused_by_name(server, asked, code):
    text = recorded("wine", players=3).dumps()
    assert refusal(server.post(f"/api/reviews{asked}", content=text)) == (422, code)


def test_a_position_is_played_by_the_real_engine(server):
    body = {"game": "wine", "actions": [[-1, "first 0"], [0, "Serve Safe 1"]], "seat": 1}
    told = ok(server.post("/api/positions", body | {"since": 1}))
    assert (told["actions"], told["view"]["goblet"]) == (["drink", "peek"], None)
    assert [event["type"] for event in told["events"]] == ["served"]
    for change, code in [
        ({"seat": 3}, "no_seat"),
        ({"actions": [[0, "drink"]]}, "chance_is_next"),
        ({"actions": [[0, "drink"]] * 1001}, "too_many_actions"),
    ]:
        assert refusal(server.post("/api/positions", body | change)) == (422, code)


@pytest.mark.slow
def test_a_review_leaves_the_queue_when_its_caller_hangs_up(file, tmp_path):
    # The worker never gets as far as a job, so whatever is behind the first must wait.
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\nif 'tavolino.workers' in sys.orig_argv: sys.stdin.buffer.read()"
    )
    path = os.pathsep.join([str(tmp_path), *sys.path])
    with Server(file, variables={"PYTHONPATH": path}) as server:

        def ask(route, jobs):
            caller = socket.create_connection(("127.0.0.1", server.port))
            head = f"POST /api/reviews{route} HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n"
            caller.sendall(head.encode() + b"{}")
            wait_for(lambda: server.metric("tavolino_jobs", queue="reviews") == jobs)
            return caller

        with ask("?seat=0", 1):
            for route in ("?seat=1", "/parts?part=1", "/steps?step=1"):
                ask(route, 2).close()
                wait_for(lambda: server.metric("tavolino_jobs", queue="reviews") == 1)
        assert server.errors == []
