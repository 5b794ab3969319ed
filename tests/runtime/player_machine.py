"""The tables' state machine, in which people also change devices, lose them and are forgotten."""

from functools import partial

from hypothesis.stateful import invariant, precondition, rule

from tavolino.players import games
from tavolino.players.forgetting import forget_at_table
from tavolino.tables import belonging
from tavolino.tables.holdings import Claim
from tavolino.tables.keys import handle_of
from tests.runtime.state_machine import TableMachine, anyone, either_node
from tests.support.tables import document


class PlayerMachine(TableMachine):
    @rule(who=anyone, node=either_node)
    def move_to_a_friends_phone(self, who, node):
        """By a seat's private link, after which the old player lets go."""
        person, token = self.pick(who), f"{self.cluster.writes} lent"
        friend = f"player {token}"
        assert self.change(lambda old: belonging.lend(old, person.key, token))
        assert self.change(lambda old: belonging.hold(old, old.key_for(Claim(token)), friend))
        assert self.change(lambda old: belonging.let_go(old, handle_of(person.key), person.player))
        assert self.table.key_for(Claim(None, person.player)) is None, "an old phone kept a seat"
        person.player = friend
        self.reopen(person, node)

    @rule(who=anyone, host=anyone)
    def lose_every_device(self, who, host):
        person, token = self.pick(who), f"{self.cluster.writes} back"
        seat = self.table.find(person.key)
        if seat is None or seat not in document(self.table, self.pick(host).key)["may_give_back"]:
            return
        assert self.send(
            self.pick(host), lambda table, key, now: belonging.give_back(table, key, seat, token)
        )
        assert self.table.key_for(Claim(None, person.player)) is None, "a lost phone kept a seat"
        person.key, person.player = token, f"player {token}"
        assert self.change(lambda old: belonging.hold(old, token, person.player))
        self.reopen(person, 0)

    @rule(who=anyone)
    def be_forgotten(self, who):
        person = self.pick(who)
        if len(self.members()) > 1:
            assert self.change(lambda old: forget_at_table(old, person.player))
            assert not self.table.knows(person.key), "a forgotten token still works"
            assert person.player not in games.entries(self.table)
            assert handle_of(person.key) not in [line.by for line in self.table.room.chat]

    @precondition(lambda self: self.table.status == "waiting")
    @rule()
    def sit_down_again(self):
        """By the link or the code, on whatever device: with a new token, and only their player."""
        for person in self.people:
            token, was_known = f"{self.cluster.writes} again", self.is_remembered(person)
            join = partial(belonging.join, token=token, player=person.player, name="Again")
            if self.change(partial(join, program=False, another=False)):
                key = self.table.key_for(Claim(None, person.player))
                assert key == person.key or not was_known, "someone came back as a stranger"
                if key != person.key:
                    person.key, person.wins, person.label = key, 0, None
                self.reopen(person, 1)

    def is_remembered(self, person):
        leavers = [each.person.key for each in self.table.room.leavers]
        return self.table.knows(person.key) or person.key in leavers

    @invariant()
    def every_player_finds_their_own_seat_and_lists_it(self):
        table = self.table
        for person in self.members():
            assert table.key_for(Claim(None, person.player)) == person.key, "a player lost a seat"
            if (seat := table.find(person.key)) is not None:
                assert games.entries(table)[person.player].summary["seats"] == [seat], (
                    "someone came back as a stranger"
                )
