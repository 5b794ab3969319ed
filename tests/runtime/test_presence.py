"""Who is there, who is host and whose time runs, as pages and nodes come and go."""

import pytest

from tavolino.runtime.rows import Unavailable
from tavolino.tables import absence, keys, lobby, rematch
from tavolino.tables.clock import deadline
from tavolino.tables.room import Settings
from tests.runtime.cluster import AWAY, PATIENCE, SETTLED, Cluster, Page, run
from tests.support.tables import ADA, BO, CY, document, finished, seated, started

DAY = 86_400


class Room(Cluster):
    def __init__(self, table, *with_pages):
        super().__init__(table)
        self.id = table.id
        self.pages = {key: self.open(key) for key in with_pages}

    @property
    def table(self):
        return self.stored[self.id]

    @property
    def away(self):
        return [seat["away"] for seat in document(self.table, None)["seats"]]

    def open(self, key, node=0):
        return Page(self.nodes[node], self.id, key)

    def change(self, command):
        return run(self.nodes[0].change(self.id, command))

    def close_all(self):
        for page in self.pages.values():
            page.close()


def test_a_reload_is_no_absence_and_costs_no_write():
    room = Room(started(), ADA, BO)
    writes = room.writes
    room.pages[BO].close()
    room.wait(AWAY - 1)
    room.open(BO)
    room.wait(SETTLED)
    assert (room.away, room.writes) == ([False, False], writes)


def test_someone_who_reloads_onto_another_node_is_never_marked_away():
    room = Room(started(), ADA, BO)
    room.pages[BO].close()
    page = room.open(BO, node=1)
    for _ in range(SETTLED):
        room.wait(1)
        assert room.away == [False, False]
    page.close()
    room.wait(AWAY)
    assert room.away == [False, True]


def test_a_page_that_closed_during_a_restart_is_missed_and_a_program_is_not():
    room = Room(started(plan=("open",) * 3), ADA, BO)
    room.restart([0, 1], down=100)
    room.nodes[0].load(room.id)
    room.wait(AWAY - 1)
    assert room.away == [False, False, False]
    room.open(ADA)
    room.wait(SETTLED)
    assert room.away == [False, True, False]


def test_a_node_that_was_taken_for_dead_vouches_for_its_pages_again():
    room = Room(started(), ADA)
    room.open(BO, node=1)
    frozen = room.nodes.pop()
    room.wait(SETTLED)
    assert room.away == [False, True]
    frozen.clock.time = room.time
    room.nodes.append(frozen)
    room.wait(1)
    assert room.away == [False, False]


def test_a_page_that_does_not_follow_a_rematch_is_missed_there():
    room = Room(finished(started()), ADA)
    room.open(BO, node=1)

    def again(table):
        table, sequel = rematch.rematch(table, ADA, True, 0)
        return table, room.nodes[0].presence.expect(sequel)

    room.id = room.change(again).room.next
    writes = room.writes
    room.open(ADA)
    assert room.writes == writes
    room.wait(AWAY)
    assert room.away == [False, True]


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("clock", [1, 30])
def test_a_clock_waits_while_every_page_is_gone(clock, shared):
    room = Room(started(clock=clock, shared=shared), ADA, BO)
    room.close_all()
    room.wait(100)
    told = document(room.table, None)
    assert (room.table.answered, told["deserted"], told["deadline"]) == ((0, 0), True, None)
    assert room.away == [not shared] * 2
    room.open(BO)
    assert deadline(room.table) == 100 + clock
    room.wait(clock)
    assert room.table.answered == (1, 0)


def test_a_days_clock_is_not_started_afresh_by_each_visit():
    room = Room(started(clock=DAY), ADA, BO)
    room.close_all()
    room.wait(SETTLED)
    room.open(BO)
    assert deadline(room.table) == DAY


def test_a_stand_in_does_not_play_to_an_empty_room():
    room = Room(absence.leave(started(pace=AWAY + 1), ADA), BO)
    room.close_all()
    room.wait(30)
    assert room.table.answered == (0, 0)


def restart(room):
    room.restart([0, 1], down=100)


def freeze(room):
    room.skip(100)


def lose_the_database(room):
    async def fail(node, now):
        raise Unavailable

    room.beat = fail
    for _ in range(50):
        room.skip(2)
        with pytest.raises(Unavailable):
            run(room.nodes[0].presence.make_round())
    del room.beat


@pytest.mark.parametrize("outage", [restart, freeze, lose_the_database])
def test_an_outage_costs_nobody_their_decision_and_then_the_clock_runs_without_pages(outage):
    room = Room(started(clock=30))
    outage(room)
    room.wait(29)
    assert room.table.answered == (0, 0)
    room.wait(2)
    assert room.table.answered == (1, 0)


def test_the_slow_are_warned_before_a_bot_is_offered_and_an_outage_is_not_held_against_them():
    room = Room(started(), ADA, BO)
    room.restart([0, 1], down=100)
    room.open(ADA), room.open(BO)

    def waits(key):
        return tuple(room.nodes[0].presence.waits(room.table, key).values())

    assert waits(BO) == ([], [], [])
    room.wait(PATIENCE - 1)
    assert waits(ADA) == ([], [0], [])
    room.wait(1)
    assert waits(BO) == ([0], [0], [0])
    assert waits(ADA) == waits(None) == ([0], [0], [])


@pytest.mark.parametrize("name", [ADA, None], ids=["seated", "watching"])
def test_a_host_who_stays_away_has_a_deputy_until_they_return(name):
    table = lobby.create("wine", {}, ["open"] * 3, Settings(), ADA, keys.new_code(), name)
    room = Room(lobby.join(lobby.join(table, BO, BO), CY, CY), ADA, BO, CY)

    def hosts():
        return [key for key in (ADA, BO, CY) if document(room.table, key)["host"]]

    room.pages[ADA].close()
    room.wait(AWAY + PATIENCE - 1)
    assert (hosts(), document(room.table, BO)["host_away"]) == ([ADA], True)
    room.wait(1)
    assert hosts() == [BO]
    room.change(lambda old: lobby.rearrange(old, BO, plan=[2, 1, 0]))
    assert hosts() == [BO]
    room.pages[BO].close()
    room.wait(AWAY)
    assert hosts() == [CY]
    room.open(ADA)
    assert hosts() == [ADA]


def test_someone_who_joins_long_after_the_host_has_gone_takes_over():
    room = Room(seated(people=1), ADA)
    room.close_all()
    room.wait(100)
    room.change(lambda old: lobby.join(old, BO, BO))
    room.wait(1)
    assert document(room.table, BO)["host"]


def test_a_leaver_who_opens_the_finished_table_keeps_seat_and_score_in_anyones_rematch():
    room = Room(finished(absence.leave(started(), BO)), ADA)
    room.open(BO)
    old, sequel = rematch.rematch(room.table, ADA, True, 0)
    assert (sequel.status, sequel.find(BO), sequel.score) == ("playing", 1, old.returns)
