"""An organiser and their players do anything, in any order, on two nodes that die half way."""

import asyncio
import csv
import io
import random
import secrets
from collections import defaultdict
from contextlib import suppress

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tavolino.core.errors import TavolinoError
from tavolino.records import outcome, parse_record
from tavolino.runtime.rows import Unavailable
from tavolino.standalone.rows import Rows
from tavolino.tables import absence, play, recording
from tavolino.tables.table import Table
from tavolino.tournaments import entries, organising, spreadsheet, tables
from tavolino.tournaments.snapshot import Snapshot
from tests.runtime.test_tournament_cache import fail_writes_after
from tests.support.tables import Node, document
from tests.tournaments.test_pairing import entered

anyone = st.integers(0, 7)
# After how many writes to tables the organiser's node dies, if it does.
deaths = st.sampled_from([None, None, 0, 1])


class TournamentMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.db, self.runner = Rows(), asyncio.Runner()
        self.nodes = [self.runner.run(self.start_node()) for _ in range(2)]
        self.cache = self.nodes[0].tournaments()
        self.rng = random.Random(0)
        # By table: who came while its game lasted, and who gave it up.
        self.came, self.quit = defaultdict(set), defaultdict(set)

    async def start_node(self):
        node = Node(self.db)
        node.on_schedule = lambda cached: None  # The test moves for the bots.
        return node

    def teardown(self):
        for node in self.nodes:
            self.runner.run(node.die())
        self.runner.close()

    @initialize(
        game=st.sampled_from([("wine", 3), ("sumo", 2), ("wine", 2)]), count=st.integers(4, 6)
    )
    def open_the_tournament(self, game, count):
        tournament = entered(count, *game, rounds=2)
        self.id = self.runner.run(self.cache.add(tournament)).tournament.id
        self.start_a_round(None)
        self.open_pages(range(count - 1))

    def look(self):
        return self.runner.run(self.cache.look(self.id))

    def table(self, seating):
        return self.runner.run(self.nodes[0].look(seating.table))

    def pick(self, number):
        players = self.look().tournament.players
        return players[number % len(players)]

    def playing(self, player):
        seen = self.look()
        at = (each for each in seen.tournament.seatings if player.id in each.players)
        return next((each for each in at if each.table not in seen.finished), None)

    def organise(self, command, death=None):
        node, before = self.nodes[1], self.look()
        if death is not None:
            fail_writes_after(node, death)
        try:
            self.runner.run(node.tournaments().change(self.id, lambda old: command(old.tournament)))
        except Unavailable:
            pass
        except TavolinoError:
            assert self.look().stamp == before.stamp, "a refusal changed something"
        vars(node.store).pop("write", None)

    def at_table(self, seating, command):
        """Whether the command was accepted."""
        with suppress(TavolinoError):
            return bool(self.runner.run(self.nodes[0].change(seating.table, command)))

    @rule(death=deaths)
    def start_a_round(self, death):
        finished, now = self.look().finished, self.nodes[0].clock.now()
        self.organise(
            lambda old: organising.seat_round(
                old, "boss", len(old.rounds) + 1, finished, now, random.Random(0)
            ),
            death,
        )

    @rule(death=deaths, go_on=st.booleans())
    def ring_the_bell(self, death, go_on):
        self.organise(lambda old: organising.end_round(old, "boss", len(old.rounds)), death)
        if go_on:
            self.start_a_round(None)
            self.open_pages(range(1, 8))

    @rule(
        change=st.sampled_from([{"paused": True}, {"paused": False}, {"rounds": 4}]), death=deaths
    )
    def adjust(self, change, death):
        self.organise(lambda old: organising.adjust(old, "boss", change, 0), death)

    @rule(who=anyone, death=deaths)
    def leave(self, who, death):
        player = self.pick(who)
        self.give_up(player)
        self.organise(lambda old: entries.leave(old, player.key), death)

    @rule(who=anyone | st.none())
    def join(self, who):
        key = f"late{self.look().tournament.joined}" if who is None else self.pick(who).key
        over = self.look().status == "over"
        self.organise(lambda old: entries.join(old, key, "Late", over))

    @rule(
        who=anyone,
        change=st.sampled_from([{"name": "Ada"}, {"out": True}, {"out": False}, {"ranked": False}]),
        death=deaths,
    )
    def amend(self, who, change, death):
        player = self.pick(who)
        if change.get("out"):
            self.give_up(player)
        self.organise(lambda old: entries.amend(old, "boss", player.id, **change), death)

    @rule(which=anyone, winners=st.sampled_from([None, 0, 1, 2]), death=deaths)
    def correct(self, which, winners, death):
        seen = self.look()
        seatings = [at for each in seen.tournament.rounds for at in each.seatings]
        at = seatings[which % len(seatings)]
        chosen = None if winners is None else at.players[:winners]
        self.organise(
            lambda old: organising.correct(old, "boss", at.table, chosen, seen.finished), death
        )

    def give_up(self, player):
        if at := self.playing(player):
            self.quit[at.table].add(player.id)
            if len(at.players) == 2:  # No time passes here, so the rival is not yet away.
                self.came[at.table].update(at.players)

    @rule(who=st.sets(anyone, min_size=1))
    def open_pages(self, who):
        """Every table of theirs, including those at which it is too late."""
        for player in map(self.pick, who):
            if (at := self.playing(player)) and player.out != "removed":
                self.came[at.table].add(player.id)
            for each in self.look().tournament.rounds:
                for at in each.seatings:
                    if player.id in at.players:
                        self.runner.run(self.nodes[0].presence.greet(at.table, player.key))

    @rule(who=anyone)
    def resign(self, who):
        player = self.pick(who)
        if at := self.playing(player):
            self.give_up(player)
            self.at_table(at, lambda old: absence.resign(old, player.key))

    @rule(who=anyone, moves=st.sampled_from([3, 500]))
    def play_on(self, who, moves):
        """Those who have come move for themselves, and a bot for the rest."""
        at = self.playing(self.pick(who))

        def moved(table):
            for _ in range(moves):
                if table.actors and not table.room.paused:
                    seat = table.actors[0]
                    table = play.advance(
                        table, seat, self.rng.choice(table.state.legal_actions(seat)), 0
                    )
            return table

        if at:
            self.at_table(at, moved)

    @invariant()
    def everything_tells_one_outcome(self):
        seen, wins = self.look(), defaultdict(float)
        for number, each in enumerate(seen.tournament.rounds, 1):
            for at, listed in zip(each.seatings, seen.round_shown(number)["tables"], strict=True):
                table = self.table(at)
                told = document(table, None, 10**6)
                assert told["names"] == listed["names"], "a table is out of line"
                assert (told["outcome"] is None) == (listed["shares"] is None)
                if told["outcome"] is not None:
                    self.judge(at, table, list(listed["shares"]))
                    for player, share in zip(at.players, listed["shares"], strict=True):
                        wins[player] += share
        sheet = csv.DictReader(io.StringIO(spreadsheet.as_csv(seen.places).decode("utf-8-sig")))
        for place, row in zip(seen.places, sheet, strict=True):
            assert place["wins"] == pytest.approx(wins[place["player"]])
            assert float(row["points"]) == pytest.approx(place["wins"] + place["byes"], abs=1e-5)
            assert (row["rank"], row["out"]) == (str(place["rank"] or ""), place["out"] or "")

    def judge(self, at, table, shares):
        record = parse_record(recording.record(table).dumps())
        for key in (None, *(seat.key for seat in table.seats)):
            told = document(table, key, 10**6)
            assert told["outcome"] == record.outcome(), "outcomes differ"
            assert told["returns"] == told["score"] == shares, "outcomes differ"
        view = table.state.observe(None).view
        for seat, player in enumerate(at.players):
            walkover = len(at.players) == 2 and at.players[1 - seat] not in self.came[at.table]
            out = "seats" in view and view["seats"][seat]["out"] and not walkover
            absent = player in self.quit[at.table] or player not in self.came[at.table]
            if at.correction is None and (out or absent):
                assert not shares[seat], "someone scored who may not"

    @invariant()
    def every_phone_can_learn_what_is_next(self):
        seen = self.look()
        assert seen.in_play or not seen.document(None, "", 0)["paused"], "paused for good"
        for player in seen.tournament.players:
            news, at = seen.news(player.key), self.playing(player)
            if player.out:
                expected = player.out, None
            elif at:
                expected = "playing", at.table
            elif seen.status == "over":
                expected = "over", None
            elif player.id in seen.tournament.rounds[-1].byes:
                expected = "bye", None
            else:
                seated = any(player.id in each.players for each in seen.tournament.seatings)
                expected = "done" if seated else "late", None
            assert (news["state"], news["playing_at"]) == expected, "a phone is not told"


def hold_lessons(monkeypatch):
    monkeypatch.setattr(secrets, "choice", lambda outcomes: outcomes[-1])  # chance is fixed
    chosen = settings(
        max_examples=20, stateful_step_count=15, phases=[Phase.generate], report_multiple_bugs=False
    )
    run_state_machine_as_test(seed(1)(lambda: TournamentMachine()), settings=chosen)


@pytest.mark.slow
def test_a_tournament_survives_any_lesson(monkeypatch):
    hold_lessons(monkeypatch)


FAULTS = {
    "someone scored who may not": (Table, "rulings", outcome.Rulings()),
    "a table is out of line|outcomes differ": (tables, "outdated", lambda tournament: []),
    "a phone is not told": (Snapshot, "_state_of", lambda seen, player: "playing"),
}


@pytest.mark.slow
@pytest.mark.parametrize("complaint", FAULTS)
def test_a_lesson_finds_a_fault_that_is_put_in(monkeypatch, complaint):
    monkeypatch.setattr(*FAULTS[complaint])
    with pytest.raises(AssertionError, match=complaint):
        hold_lessons(monkeypatch)
