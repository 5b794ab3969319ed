"""People do anything, in any order, and the table survives them."""

from dataclasses import replace

import pytest
from hypothesis import Phase

from tavolino.runtime import presence
from tavolino.runtime.nodes import Nodes
from tavolino.tables import absence, belonging, clock, hosting, lobby, receipts
from tavolino.tables.table import Table
from tests.runtime.player_machine import PlayerMachine
from tests.runtime.state_machine import TableMachine, run_machine


@pytest.mark.parametrize("machine", [TableMachine, PlayerMachine])
def test_the_table_survives_any_sequence_of_commands(machine):
    run_machine([Phase.generate, Phase.shrink], machine)


def restart_the_wait(table, key, now, reclaim=absence.reclaim):
    back = reclaim(table, key, now)
    return back if back is table else replace(back, asked_at=now)


def overdue_with_any_clock(table, now, patience):
    return clock.timed(table) if now >= table.asked_at + patience else []


def forget_the_score(table, seat, vacate=lobby.vacate):
    return vacate(table, seat).with_room(leavers=())


# Faults, as patches, and the check that must catch each.
FAULTS = {
    "nobody present can move": [(hosting, "choose_host", lambda table, stayed_away=False: table)],
    "played a deserted game": [
        (clock, "is_attended", lambda table: True),
        (presence.Presence, "_can_run_out", lambda self, table, seat: True),
    ],
    "ran out early": [(clock, "after_break", lambda table, now: table)],
    "for someone with time left": [(clock, "overdue", overdue_with_any_clock)],
    "restarted the wait": [(absence, "reclaim", restart_the_wait)],
    "is not marked away": [(Nodes, "is_dead", lambda nodes, node, now: False)],
    "a score is wrong": [(lobby, "vacate", forget_the_score)],
    "a label changed": [
        (lobby, "label_for", lambda name, taken: name),
        (Table, "labelled_seats", lambda table: list(table.seats)),
    ],
    "counted twice": [(receipts, "once", lambda table, receipt, command: command(table))],
}


@pytest.mark.slow
@pytest.mark.parametrize("complaint", FAULTS)
def test_the_state_machine_finds_each_planted_fault(monkeypatch, complaint):
    for patch in FAULTS[complaint]:
        monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=complaint):
        run_machine([Phase.generate])


@pytest.mark.slow
def test_the_state_machine_finds_a_player_who_is_not_recognised(monkeypatch):
    monkeypatch.setattr(belonging, "_known_key", lambda *_: None)
    with pytest.raises(AssertionError, match="came back as a stranger"):
        run_machine([Phase.generate], PlayerMachine)
