import random
import sqlite3
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tavolino.specs import load
from tavolino.storage.address import locate
from tavolino.storage.copies import back_up
from tests.support.databases import undone
from tests.support.faults import injection
from tests.support.faults.games import Game
from tests.support.faults.nodes import ForkedServer as Server
from tests.support.http_players import Group, hear, ok, positions, refusal
from tests.support.serving import wait_for

pytestmark = pytest.mark.slow

PHASES = {
    "wine": "serve decide pass forced",
    "sumo": "step battle",
    "sicilianos": "deal turn pick one take steal join stake special add choose open",
}


def in_every_phase(name):
    # Random players seldom hold nine cards, which `pick` would otherwise need.
    game = load(name, hand_limit=5) if name == "sicilianos" else load(name)
    found, wanted = {}, set(PHASES[name].split())
    for seed in range(300):
        for state in positions(game, seed):
            found.setdefault(state.observe(None).view["phase"], state)
            if found.keys() == wanted:
                return list(found.values())
    raise AssertionError(f"never reached {wanted - found.keys()}")


@pytest.fixture(scope="module")
def states():
    return [state for name in PHASES for state in in_every_phase(name)]


def documents(groups):
    return [group.look(who) for group in groups for who in (None, *range(len(group.tokens)))]


def test_games_in_every_phase_go_on_where_they_stood_after_a_kill(db, states):
    with Server(db) as server:
        sealed, lobby = Group.battle(server), Group.gather(server, people=1)
        groups = [Group.plant(server, state) for state in states] + [sealed]
        bid = sealed.look(0)["prompt"]["id"]
        ok(sealed.act(0, "bid 2"))
        before = documents([*groups, lobby])
        server.kill()
        server.start(server.port)
        assert documents([*groups, lobby]) == before
        assert refusal(sealed.act(0, "bid 1", bid)) == (409, "prompt_answered")
        assert ok(sealed.act(0, "bid 2", bid)) == sealed.look(0)
        for group in groups:
            seat = group.look()["actors"][0]
            ok(group.act(seat, group.look(seat)["prompt"]["actions"][0]))
        assert [e["bids"] for e in sealed.look()["events"] if e["type"] == "battle"] == [[2, 0]]
        assert ok(lobby.post("join", {"name": "Bo"}))["seat"] == 1


def test_bot_turns_and_clocks_resume_after_a_graceful_stop_with_nobody_looking(file):
    with Server(file) as server:
        timed = Group.start(server, "sumo", clock=1)
        bots = Group.start(server, "sumo", ("random", "random"), pace=0.5)
        with timed.watch() as socket:
            workers = wait_for(server.workers)
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed) as closed:
                hear(socket, lambda _: False)
        assert closed.value.rcvd.code == 1012
        wait_for(lambda: not any(map(is_alive, workers)))
        assert server.errors == []

        def steps():
            with closing(sqlite3.connect(file)) as connection:
                return dict(connection.execute("SELECT id, steps FROM tables"))

        before = steps()
        server.start()
        wait_for(lambda: all(steps()[group.id] > before[group.id] for group in (timed, bots)))


def test_open_pages_are_sent_back_to_a_backup_that_is_restored_under_them(file, tmp_path):
    with Server(file) as server:
        group = Group.start(server)
        saved = group.look(1)
        back_up(locate(str(file)), copy := tmp_path / "copy.db")
        with group.watch(1) as socket:
            ok(group.act(0, "serve safe 1"))
            hear(socket, lambda told: told["prompt"])
            with closing(sqlite3.connect(copy)) as old, closing(sqlite3.connect(file)) as live:
                old.backup(live)
            with pytest.raises(ConnectionClosed) as closed:
                hear(socket, lambda _: False)
        assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4503, "history_replaced")
        with group.watch(1) as socket:
            assert hear(socket) == saved


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        # Its first thread is a zombie while the others are still ending.
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    return False


def test_a_game_outlives_its_bots_worker_and_no_worker_outlives_its_server(file):
    with Server(file) as server:
        group = Group.start(server, seats=("random", "open"))
        wait_for(lambda: group.look(0)["prompt"])
        killed = server.workers()[0]
        killed.kill()
        wait_for(lambda: not is_alive(killed))
        assert ok(group.post("hint", who=0))["mix"]
        server.workers()[0].kill()
        Group.start(server, seats=("random", "random")).finish()
        workers = server.workers()
        workers[0].suspend()
        server.kill()
        wait_for(lambda: not any(map(is_alive, workers)))


def check_try_again(group, mend):
    """While the database fails an action is refused and unseen; afterwards it goes through."""
    before = group.look(0)
    with group.watch(1) as socket:
        hear(socket)
        with mend:
            response = group.act(0, "serve safe 1", before["prompt"]["id"])
            assert refusal(response) == (503, "storage_unavailable")
            assert "try again" in response.json()["detail"]
            assert group.server.get("/healthz").status_code == 200
        assert group.look(0) == before
        ok(group.act(0, "serve poisoned 1", before["prompt"]["id"]))
        assert hear(socket)["version"] == before["version"] + 1


@contextmanager
def no_room_to_write(server):
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_with_a_full_disk_players_are_told_to_try_again_and_bots_wait(file):
    with Server(file) as server:
        check_try_again(Group.start(server), no_room_to_write(server))
        bots = Group.start(server, "sumo", ("random", "random"), {"turn_limit": 2000}, pace=0.2)
        with bots.watch(heartbeat=True) as socket:
            with no_room_to_write(server):
                trouble = hear(socket, lambda told: told.get("trouble"))["trouble"]
                stuck = bots.look()["version"]
            assert trouble["code"] == "storage_unavailable"
            hear(socket, lambda told: told.get("version", 0) > stuck)


def test_with_postgresql_down_players_are_told_to_try_again(postgres):
    @contextmanager
    def down():
        postgres.crash()
        try:
            assert refusal(server.get("/readyz")) == (503, "storage_unavailable")
            yield
        finally:
            postgres.start()

    with Server(postgres.new_database()) as server:
        check_try_again(Group.start(server), down())
        assert ok(server.get("/readyz"))


def test_players_on_two_nodes_share_a_table_and_outlive_one_node(postgres):
    url = postgres.new_database()
    with Server(url) as one, Server(url) as other:
        group = Group.start(one, seats=("open", "random", "open"), pace=1)
        there = group.at(other)
        with there.watch(1) as socket:
            hear(socket)
            ok(group.act(0, "serve safe 1"))
            one.kill()
            hear(socket, lambda told: told["view"]["phase"] == "decide")
            hear(socket, lambda told: told["view"]["phase"] != "decide")
        assert sum(there.finish().look()["returns"]) == 1


def check_faults(file, kinds):
    report = injection.inject_faults(file, ["killed node", *kinds], random.Random(0))
    assert report.findings == []
    assert 0 < report.on_socket < report.actions
    assert report.retries > 0
    return report


def test_no_acknowledged_action_is_lost_or_doubled_by_faults_on_sqlite(file):
    check_faults(file, ["killed node", "frozen node", "killed node"])


@pytest.mark.usefixtures("postgres")
def test_only_what_a_replica_lacked_is_lost_by_faults_on_postgresql():
    assert check_faults(None, injection.POSTGRES_FAULTS).not_replicated > 0


def test_the_audit_notices_a_lost_a_doubled_and_a_rewritten_action(server):
    game = Game([server], "wine", random.Random(0))
    game.play()
    assert game.audit() == []
    (seat, prompt, text), *rest = acknowledged = game.acknowledged
    for game.acknowledged in (
        [*acknowledged, (seat, "new", text)],
        rest,
        [(seat, prompt, "x"), *rest],
    ):
        assert game.audit()
    game.acknowledged = acknowledged
    game.events[seat, 0] = {"type": "round", "round": 1, "seat": 9}
    assert game.audit()


def test_the_audit_counts_a_lost_action_whose_first_copy_arrives_after_the_failover(file):
    """A slow node keeps a request. Its retry is acknowledged and lost, and then it is stored."""

    class Slow:
        kept, lagging = None, None

        def request(self, method, path, token, **more):
            if path.endswith("/actions") and self.kept is None:
                self.kept = partial(server.request, method, path, token, json=more["json"])
                self.lagging = ExitStack()
                self.lagging.enter_context(undone(str(file)))
                raise httpx.ReadTimeout("slow")
            if method == "GET" and self.lagging and game.acknowledged:
                self.lagging.close()
                self.lagging = None
                with closing(sqlite3.connect(file)) as connection:
                    rows = connection.execute("SELECT seat, action FROM actions ORDER BY step")
                    assert game.rewind(rows.fetchall(), 0) == 1
                ok(self.kept())
            return server.request(method, path, token, **more)

    with Server(file) as server:
        game = Game([Slow()], "sumo", random.Random(0))
        game.play()
        assert game.audit() == []
