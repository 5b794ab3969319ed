"""Someone who never comes to their table, as time passes."""

import random
from dataclasses import replace
from itertools import count

import pytest

from tavolino.tables import absence, lobby
from tavolino.tables.room import Settings
from tavolino.tournaments import organising, tables
from tests.runtime.cluster import AWAY, PATIENCE
from tests.runtime.test_presence import Room
from tests.support.tables import ADA, BO, act, finished, refused, started
from tests.tournaments.test_pairing import entered


def room_of(program=False, clock=None):
    """Seat 0 is awaited and has not come. Seat 1 has a page."""
    tournament = replace(entered(4), settings=Settings(clock=clock))
    tournament = organising.seat_round(tournament, "boss", 1, {}, 0, random.Random(0))
    table = tables.lay(tournament, tournament.seatings[0], 0).with_person(0, program=program)
    return Room(table, table.seats[1].key)


def seat_a_bot(room):
    rival = room.table.seats[1].key
    room.change(lambda old: absence.stand_in(old, rival, 0, "easy", room.time, PATIENCE))


@pytest.mark.parametrize("program", [False, True])
def test_only_a_program_is_present_without_having_come(program):
    room = room_of(program)
    room.wait(AWAY - 1)
    assert room.away == [False, False]
    room.wait(2)
    assert room.away == [not program, False]


@pytest.mark.parametrize("clock", [None, 300])
def test_a_bot_can_be_seated_only_after_the_whole_wait_even_for_someone_away(clock):
    room = room_of(clock=clock)
    room.wait(PATIENCE - 1)
    assert room.nodes[0].presence.waits(room.table, room.table.seats[1].key)["may_stand_in"] == []
    with refused("not_overdue"):
        seat_a_bot(room)
    room.wait(1)
    seat_a_bot(room)
    assert room.table.seats[0].stand_in == "easy"


@pytest.mark.parametrize("comes", [False, True])
def test_the_rival_wins_whatever_the_bot_does_unless_the_absentee_comes_in_time(comes):
    room = room_of()
    room.wait(PATIENCE)
    seat_a_bot(room)
    if comes:
        room.open(room.table.seats[0].key)
    ends = (finished(room.table, seed) for seed in count())
    room.change(lambda old: next(end for end in ends if end.state.returns()[0] == 1))
    room.open(room.table.seats[0].key)
    outcome = room.table.outcome
    assert (outcome["shares"], outcome["forfeited"]) == (([1, 0], []) if comes else ([0, 1], [0]))


def test_resigning_to_an_absentee_gives_them_nothing():
    room = room_of()
    room.wait(AWAY + 1)
    room.change(lambda old: absence.resign(old, old.seats[1].key))
    assert room.table.returns == [0, 0]


def test_at_any_table_a_browser_whose_page_never_follows_is_away_and_forfeits_nothing():
    room = Room(lobby.expect(started("sumo"), ADA, 0), BO)
    room.wait(AWAY + 1)
    assert room.away == [True, False]
    assert finished(room.table).outcome["forfeited"] == []
    room.change(lambda old: act(old, "d2-c3"))
    room.wait(2 * AWAY)
    assert room.away == [False, False]
