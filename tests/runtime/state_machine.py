"""A state machine in which people do anything at a table, in any order, and its invariants."""

import random
import secrets
from collections import Counter
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tavolino.core.errors import TavolinoError
from tavolino.tables import absence, belonging, chat, clock, hosting, lobby, play, receipts, rematch
from tavolino.tables.room import Settings
from tests.runtime.cluster import PATIENCE, SETTLED, Cluster, Page, run
from tests.support.tables import document

CLOCK = 12
EXAMPLES = 100
# The first four look alike.
NAMES = ("Sam", "sam", "Sam\u200b", "S\u0430m", "Bo")
anyone = st.integers(0, 5)
either_node = st.integers(0, 1)
waits = st.sampled_from([2 * CLOCK + 1, SETTLED, 0, 1])

# A way to use each right that a document can list.
COMMANDS = {
    "arrange": lambda t, key, now: lobby.rearrange(t, key, plan=[*range(1, len(t.seats)), 0]),
    "adjust": lambda t, key, now: lobby.adjust(t, key, {"hints": not t.room.settings.hints}, now),
    "start": lambda t, key, now: lobby.start(t, key, False, now),
    "pause": lambda t, key, now: clock.pause(t, key, now),
    "resume": lambda t, key, now: clock.resume(t, key, now),
    "leave": lambda t, key, now: absence.leave(t, key),
    "reclaim": lambda t, key, now: absence.reclaim(t, key, now),
    "resign": lambda t, key, now: absence.resign(t, key),
    "chat": lambda t, key, now: chat.say(t, key, "Hello", 99),
}


@dataclass
class Person:
    """What the test knows of someone, apart from anything that the table says."""

    key: str
    page: Page | None = None
    # When their last page closed; None while it is open, or if they play without one.
    gone_at: float | None = None
    wins: float = 0
    label: str | None = None
    # Who holds the key on the server. A person who loses every device becomes another player.
    player: str = ""

    def __post_init__(self):
        self.player = f"player {self.key}"


class TableMachine(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from([("wine", 3), ("wine", 2), ("sumo", 2)]),
        turn_clock=st.sampled_from([CLOCK, None]),
        sits=st.sampled_from([True, True, False]),
        pages=st.sampled_from([True, True, False]),
        begun=st.sampled_from(["game", "lobby", "game", "rematch"]),
    )
    def lay_the_table(self, game, turn_clock, sits, pages, begun):
        (name, seats), settings = game, Settings(clock=turn_clock, first=0)
        options = {"turn_limit": 10} if name == "sumo" else {}
        host = NAMES[0] if sits else None
        table = lobby.create(name, options, ["open"] * seats, settings, "0", "BBBBBB", host)
        table = belonging.hold(table, "0", "player 0")
        self.cluster, self.id = Cluster(table), table.id
        self.cluster.on_bot_move = self.judge_bot_move
        self.people, self.sent, self.scored = [Person("0")], [], set()
        # The seconds for which each prompt could have been answered.
        self.thought = Counter()
        if pages:
            self.open_page(0, 0)
        if begun != "lobby":
            while any(seat.kind == "open" for seat in self.table.seats):
                self.join(len(self.people), pages, len(self.people) % 2)
            self.start()
        if begun == "rematch":
            self.play_on(200)
            self.the_scores_add_up()
            self.play_again(0, False, 0, sulks=1)

    @property
    def table(self):
        return self.cluster.stored[self.id]

    @property
    def now(self):
        return self.cluster.time

    def members(self):
        return [person for person in self.people if self.table.knows(person.key)]

    def pick(self, number):
        members = self.members()
        return members[number % len(members)]

    def there(self):
        """Those who are at the table, and have not left it."""
        table = self.table
        keys = {seat.key for seat in table.seats if not seat.left}
        keys |= {table.room.host} if table.room.host_watches else set()
        return [each for each in self.people if each.key in keys and each.gone_at is None]

    def change(self, command, node=0):
        """Whether the command was accepted."""
        try:
            run(self.cluster.nodes[node].change(self.id, command))
        except TavolinoError:
            return False
        for person in self.people:
            if person.page and not self.table.knows(person.key):
                self.close(person)
        return True

    def send(self, person, command):
        """As a route does. Someone whose page is closed opens it first."""
        if person.gone_at is not None:
            self.reopen(person, 0)
        receipt = f"request {self.cluster.writes}"

        def labelled(table):
            return receipts.once(table, receipt, lambda old: command(old, person.key, self.now))

        before = self.table
        accepted = self.change(labelled)
        if self.table is not before:
            self.sent.append((self.id, labelled))
        return accepted

    def close(self, person):
        person.page.close()
        person.page, person.gone_at = None, self.now

    def reopen(self, person, node):
        if person.page:
            self.close(person)
        person.page, person.gone_at = Page(self.cluster.nodes[node], self.id, person.key), None

    @precondition(lambda self: self.table.status == "waiting")
    @rule(name=anyone, page=st.booleans(), node=either_node)
    def join(self, name, page, node):
        person = Person(str(len(self.people)))
        typed = NAMES[name % len(NAMES)]
        if self.change(
            lambda old: belonging.join(old, person.key, person.player, typed, False, False)
        ):
            self.people.append(person)
            if page:
                self.reopen(person, node)

    @precondition(lambda self: self.table.status == "waiting")
    @rule()
    def sit_down_again(self):
        for person in self.people:
            if self.change(lambda old, key=person.key: lobby.join(old, key, "Again")):
                self.reopen(person, 1)

    @precondition(lambda self: self.table.status == "waiting")
    @rule()
    def start(self):
        def fill_and_start(table, key, now):
            plan = ["easy" if seat.kind == "open" else n for n, seat in enumerate(table.seats)]
            table = lobby.rearrange(table, key, plan=plan)
            return lobby.start(lobby.adjust(table, key, {"first": 0}, now), key, False, now)

        host = next(each for each in self.members() if document(self.table, each.key)["host"])
        assert self.send(host, fill_and_start)

    @rule(who=anyone, node=either_node)
    def open_page(self, who, node):
        self.reopen(self.pick(who), node)

    @rule(who=st.just(range(6)) | st.sets(anyone, min_size=1), seconds=waits)
    def drop(self, who, seconds):
        for person in map(self.pick, who):
            if person.page:
                self.close(person)
        self.let_time_pass(seconds)

    @rule(who=anyone, right=st.sampled_from([*COMMANDS, "leave", "reclaim"]))
    def try_anything(self, who, right):
        person = self.pick(who)
        if person.gone_at is not None:
            self.reopen(person, 0)
        before, listed = self.table, right in document(self.table, person.key)["may"]
        self.send(person, COMMANDS[right])
        assert (self.table is not before) == listed, "the document is wrong about a right"

    @rule(who=anyone, name=st.sampled_from(NAMES))
    def rename(self, who, name):
        person = self.pick(who)
        self.send(person, lambda table, key, now: lobby.rename(table, key, name))
        person.label = None

    @rule(who=anyone, seat=st.integers(0, 2))
    def remove(self, who, seat):
        self.send(self.pick(who), lambda table, key, now: absence.remove(table, key, seat))

    @precondition(lambda self: self.table.status == "playing")
    @rule(who=anyone, after=st.sampled_from([PATIENCE + 1, 0]))
    def seat_a_bot(self, who, after):
        """Someone who is there takes the seat straight back, as one who stalls would."""
        self.let_time_pass(after)
        if not self.table.actors:
            return
        seat, node = self.table.actors[0], self.cluster.nodes[0]
        asker = self.pick(who + (self.table.find(self.pick(who).key) == seat))
        holder = next((each for each in self.people if self.table.find(each.key) == seat), None)
        if holder in (None, asker) or self.table.seats[seat].stand_in:
            return

        def command(table, key, now):
            return absence.stand_in(table, key, seat, "easy", now, node.presence.patience(table))

        if self.send(asker, command) and holder in self.there():
            waited = self.thought[self.table.prompt_id(seat)] >= PATIENCE
            assert waited, "a bot was seated for someone with time left"
            assert not self.table.room.settings.clock, "a bot was seated for someone with time left"
            self.send(holder, COMMANDS["reclaim"])
            assert self.send(asker, command), "taking a seat back restarted the wait"

    @precondition(lambda self: self.table.status == "playing")
    @rule(moves=st.sampled_from([1, 3, 200]))
    def play_on(self, moves):
        rng = random.Random(self.cluster.writes)
        for _ in range(moves):
            told = [(each.key, document(self.table, each.key, 10**6)) for each in self.there()]
            key, prompt = next(((k, d["prompt"]) for k, d in told if d["prompt"]), (None, None))
            if prompt is None:
                return
            answer = (key, prompt["id"], rng.choice(prompt["actions"]), self.now)

            def command(table, answer=answer):
                return play.answer(table, *answer)

            assert self.change(command)
            self.sent.append((self.id, command))

    @precondition(lambda self: self.sent)
    @rule(back=st.integers(1, 4))
    def repeat(self, back):
        table_id, command = self.sent[-min(back, len(self.sent))]
        before = self.table
        if table_id == self.id:
            self.change(command, node=1)
        assert self.table is before, "a repeated command counted twice"

    @rule(seconds=waits)
    def let_time_pass(self, seconds):
        for _ in range(seconds):
            table = self.table
            if not table.room.paused:
                self.thought.update(table.prompt_id(seat) for seat in table.actors)
            self.cluster.wait(1)
        self.judge_presence(seconds)

    @rule(nodes=st.sampled_from([(0, 1), (0,), (1,)]), back=st.booleans())
    def restart(self, nodes, back):
        dead = [self.cluster.nodes[number] for number in nodes]
        self.cluster.restart(nodes, down=2 * CLOCK if len(nodes) == 2 else 0)
        for person in self.people:
            if person.page and person.page.node in dead:
                person.page, person.gone_at = None, self.now
                if back:
                    self.reopen(person, 0)
        self.let_time_pass(1)

    @precondition(lambda self: self.table.status == "over")
    @rule(who=anyone, start=st.booleans(), number=either_node, sulks=st.none() | anyone)
    def play_again(self, who, start, number, sulks):
        if sulks is not None:
            self.send(self.pick(sulks), COMMANDS["leave"])
        person, node = self.pick(who), self.cluster.nodes[number]
        if person.gone_at is not None:
            self.reopen(person, number)
        staying = {each.key for each in self.there()} | {person.key}
        staying &= {seat.key for seat in self.table.seats}

        def command(table):
            table, sequel = rematch.rematch(table, person.key, start, self.now)
            return table, node.presence.expect(sequel)

        assert self.change(command, number)
        self.id = self.table.room.next
        assert staying <= {seat.key for seat in self.table.seats}, "a rematch lost someone's seat"
        for each in self.people:
            if each.page and self.table.knows(each.key):
                self.reopen(each, 0)
            elif each.page:
                self.close(each)
            elif each.gone_at is not None:
                each.gone_at = self.now

    def judge_bot_move(self, table, seat):
        if table.seats[seat].played_by:
            assert not table.room.paused, "a bot moved during a pause"
            return
        assert self.thought[table.prompt_id(seat)] >= CLOCK, "a clock ran out early"
        seated = [each for each in self.people if table.find(each.key) is not None]
        watched = any(each.gone_at is None or self.now < each.gone_at + SETTLED for each in seated)
        assert watched, "a clock played a deserted game"

    def judge_presence(self, seconds):
        """Someone has been looking at the table, so a node has it in memory."""
        table = self.table
        for person in self.people:
            seat = table.find(person.key)
            if seat is not None and not table.seats[seat].left:
                if person.gone_at is None:
                    assert not table.seats[seat].away, "someone who is there is marked away"
                elif seconds >= SETTLED:
                    assert table.seats[seat].away, "someone who has gone is not marked away"

    @invariant()
    def someone_present_can_move_the_game_on(self):
        """At the latest, once those who have gone are marked away and the host's time is up."""
        self.cluster.nodes[0].load(self.id)
        table, there = self.table, self.there()
        for person in self.members():
            if person.gone_at is not None:
                table = absence.connect(table, person.key, (), self.now)
        for moment in (self.now, self.now + PATIENCE):
            table = hosting.watch_host(table, moment, PATIENCE)
        told = [document(table, person.key, 10**6) for person in there]
        may = {right for each in told for right in each["may"]}
        if table.status == "playing" and not table.room.paused:
            can = any(each["prompt"] or {*each["may_stand_in"]} & {*table.actors} for each in told)
            due = any(table.seats[due.seat].played_by for due in clock.dues(table))
            all_left = all(seat.left for seat in table.seats if seat.key)
            can = can or due or (all_left and any(each["may_remove"] for each in told))
        else:
            can = {"waiting": "arrange", "playing": "resume", "over": "rematch"}[
                table.status
            ] in may
        assert can or not there, "nobody present can move the game on"

    @invariant()
    def every_seat_can_be_used_by_its_holder(self):
        table = self.table
        for person in self.members():
            told = document(table, person.key, 10**6)
            if told["seat"] is None:
                continue
            seat = told["seats"][told["seat"]]
            if seat["left"] or (seat["stand_in"] and told["actors"] and not seat["resigned"]):
                assert "reclaim" in told["may"], "a seat cannot be taken back"
            elif told["seat"] in told["actors"] and not (told["paused"] or seat["resigned"]):
                assert told["prompt"], "someone is awaited and cannot move"

    @invariant()
    def the_scores_add_up(self):
        table, told = self.table, document(self.table, None, 10**6)
        for person in self.people:
            seat = table.find(person.key)
            if seat is None:
                continue
            if told["status"] == "over" and (self.id, seat) not in self.scored:
                self.scored.add((self.id, seat))
                person.wins += told["returns"][seat]
            assert told["score"][seat] == pytest.approx(person.wins), "a score is wrong"
        resigned = [number for number, seat in enumerate(told["seats"]) if seat["resigned"]]
        assert not any(told["returns"][seat] for seat in resigned), "someone who resigned scored"
        nobodys = sum(table.state.returns()[seat] for seat in resigned)
        assert sum(told["returns"]) + nobodys == pytest.approx(int(told["status"] == "over"))
        assert sum(told["score"]) <= told["games"] + 1e-9

    @invariant()
    def everyone_keeps_one_label_of_their_own(self):
        labels = document(self.table, None, 10**6)["names"]
        plain = [label.lower().replace("\u200b", "").replace("\u0430", "a") for label in labels]
        assert all(plain.count(each) == 1 for each in plain if each), "two labels look alike"
        for person in self.people:
            seat = self.table.find(person.key)
            label = None if seat is None else labels[seat]
            assert None in (label, person.label) or label == person.label, "a label changed"
            person.label = label


def run_machine(phases, machine=TableMachine):
    chosen = settings(
        max_examples=EXAMPLES,
        stateful_step_count=30,
        deadline=None,
        database=None,
        phases=phases,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(secrets, "choice", lambda outcomes: outcomes[-1])  # chance is fixed
        run_state_machine_as_test(seed(1)(lambda: machine()), settings=chosen)
