"""What each sentence of Wine's coach claims, judged by Bayes' rule over the play of `hard`."""

from collections import Counter
from functools import cached_property

import pytest

import tavolino
from tavolino.bots import chances
from tests.coach.claims.register import Claims

CLAIMS = claim = Claims()
STAKES = {"none": (False, False), "win": (True, False), "out": (False, True), "both": (True, True)}
PARTS = {
    *(f"coach.stakes.{name}" for name in STAKES),
    *("coach.source.known", "coach.source.search"),
    *("coach.verdict.readable", "coach.verdict.leaning"),
    # Those of habits are checked in test_habits.py.
    *(f"coach.habit.{kind}{way}" for kind in ("serve", "decide") for way in ("", ".alternates")),
}
CLOSE = 0.01


def after(state, action):
    state = state.clone()
    state.apply(state.actors()[0], action)
    return state


class Case:
    def __init__(self, seen, mix):
        self.seen, self.view, self.game, self.me = seen, seen.view, seen.game, seen.seat
        self.mix = {self.game.action_text(action): chance for action, chance in mix.items()}
        self.state, self.bot = seen.sample(0), tavolino.make_bot("hard", seen.game, 0)
        self.slack = 1e-3

    def check_shared(self, source=None, stakes=None, **rest):
        limits = self.game.options["poison_limit"], self.game.options["safe_limit"]
        if source == "search":
            assert max(limits) > 2
            self.slack = 0.06  # the next round is then estimated afresh
        if stakes:
            assert STAKES[stakes] == (self.wins_by_one(self.me), self.is_on_last_life())
        return rest

    def wins_by_one(self, seat):
        score = self.view["seats"][seat]
        return not score["out"] and score["safe"] + 1 == self.game.options["safe_limit"]

    def is_on_last_life(self):
        return self.view["seats"][self.me]["poisoned"] + 1 == self.game.options["poison_limit"]

    def policy(self, state):
        return self.bot.policy(state.observe(state.actors()[0]))

    @cached_property
    def arrivals(self):
        """For each goblet, the game so far and the chance that `hard` plays this round so."""
        history = [action for _, action in self.state.history()]
        texts = [self.game.action_text(action) for action in history]
        start = max(at for at, text in enumerate(texts) if text.startswith("serve"))
        found = {}
        for goblet in ("poisoned", "safe"):
            state, chance = self.game.replay(self.state.history()[:start]), 1.0
            serve = self.game.parse_action(f"serve {goblet} {texts[start].split()[2]}")
            for action in [serve, *history[start + 1 :]]:
                chance *= self.policy(state).get(action, 0.0)
                state = after(state, action)
            found[goblet] = state, chance
        return found

    def reach(self):
        return sum(chance for _, chance in self.arrivals.values())

    def worth(self, text, poison=None):
        action = self.game.parse_action(text)
        if poison is None:
            return chances(after(self.state, action))[self.me]
        ends = [chances(after(state, action))[self.me] for state, _ in self.arrivals.values()]
        return poison * ends[0] + (1 - poison) * ends[1]

    def believes(self, poison):
        return poison == pytest.approx(self.arrivals["poisoned"][1] / self.reach(), abs=1e-3)

    def is_close(self, poison):
        return abs(self.worth("drink", poison) - self.worth("peek", poison)) < CLOSE + self.slack

    def is_best(self):
        worths = {t: self.worth(t) for t in map(self.game.action_text, self.seen.legal_actions)}
        return all(worths[text] > max(worths.values()) - CLOSE - self.slack for text in self.mix)

    def serves(self, poison):
        share = sum(chance for text, chance in self.mix.items() if "poisoned" in text)
        return 0 < poison < 1 and poison == pytest.approx(share)

    def unseen(self):
        living = {seat for seat, score in enumerate(self.view["seats"]) if not score["out"]}
        return living - {*self.view["path"], self.view["sommelier"], self.me}

    def drinkers(self, state):
        found = Counter()
        for action, chance in self.policy(state).items():
            if self.game.action_text(action) == "drink":
                found[state.actors()[0]] += chance
            elif chance > 1e-6:
                found.update(
                    {s: chance * p for s, p in self.drinkers(after(state, action)).items()}
                )
        return found


@claim("serve.steady")
def _(c, goblet):
    return all(text.split()[1] == goblet for text in c.mix) and c.is_best()


@claim("serve.threat")
def _(c, seats, poison):
    return c.serves(poison) and seats and c.me not in seats and all(map(c.wins_by_one, seats))


@claim("serve.match_point")
def _(c, poison):
    return c.serves(poison) and c.wins_by_one(c.me)


@claim("serve.last_life")
def _(c, poison):
    return c.serves(poison) and c.is_on_last_life()


@claim("serve.mix")
def _(c, poison):
    return c.serves(poison)


@claim("decide.mix")
def _(c, poison, drink):
    return c.believes(poison) and c.is_close(poison) and 0 < drink == c.mix["drink"] < 1


@claim("decide.close")
def _(c, poison):
    return c.believes(poison) and c.is_close(poison)


for choice, other in (("drink", "peek"), ("peek", "drink")):

    @claim(f"decide.{choice}")
    def _(c, poison, better, worse, choice=choice, other=other):
        worths = [c.worth(choice, poison), c.worth(other, poison)]
        assert [better, worse] == pytest.approx(worths, abs=c.slack)
        shown = [int(100 * share + 0.5) for share in (better, worse)]
        return list(c.mix) == [choice] and c.believes(poison) and shown[0] > shown[1]


@claim("decide.break_even")
def _(c, poison):
    assert c.worth("drink", poison) == pytest.approx(c.worth("peek", poison), abs=c.slack)
    return c.reach() < 1e-3 and c.worth("drink", 0) > c.worth("peek", 0) - c.slack


@claim("pass.one")
def _(c, goblet, seat, drinker, share):
    assert (goblet, list(c.mix)) == (c.view["goblet"], [f"pass {seat}"])
    assert share == pytest.approx(c.worth(f"pass {seat}"), abs=c.slack)
    drinkers = c.drinkers(after(c.state, c.game.parse_action(f"pass {seat}")))
    return c.is_best() and drinkers[drinker] > max(drinkers.values()) - 1e-3


@claim("pass.mix")
def _(c, goblet, seats):
    assert (goblet, set(c.mix)) == (c.view["goblet"], {f"pass {seat}" for seat in seats})
    return len(seats) > 1 and c.is_best()


@claim("pass.back")
def _(c, seat):
    return seat == c.view["sommelier"] and not c.unseen()


@claim("pass.last")
def _(c, seat):
    return c.unseen() == {seat}


@claim("forced")
def _(c):
    return c.me == c.view["sommelier"] and list(c.mix) == ["drink"] and not c.unseen()
