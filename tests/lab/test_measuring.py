import sys
from pathlib import Path

import pytest

import tavolino
from tavolino.games.wine.bots.levels import beginner
from tavolino.games.wine.solver.exploit import _affordable
from tavolino.games.wine.solver.exploitability import exploitability
from tavolino.games.wine.solver.standings import WineRules
from tavolino.lab.stats.placing import place

BOTS = """
import random

class First:
    def act(self, seen): return seen.legal_actions[0]

class Coin:
    def act(self, seen): return random.choice(seen.legal_actions)

class Mixed:
    def policy(self, seen): return dict.fromkeys(seen.legal_actions, 1 / len(seen.legal_actions))
    def act(self, seen):
        return random.choices(*zip(*self.policy(seen).items()))[0]

class Grudge(Mixed):
    def policy(self, seen):
        if any(event["type"] == "drank" and event["forced"] for event in seen.events):
            return {seen.legal_actions[-1]: 1}
        return super().policy(seen)

class Counting(Mixed):
    calls = 0
    def policy(self, seen):
        self.calls += 1
        first, *rest = seen.legal_actions
        return {
            action: (1 + (action == first) * self.calls) / (len(rest) + 1 + self.calls)
            for action in seen.legal_actions
        }

class Lying(First):
    def policy(self, seen): return {seen.legal_actions[-1]: 1}

class Logits(First):
    def policy(self, seen): return dict.fromkeys(seen.legal_actions, 0.9)

class Unmasked(First):
    def policy(self, seen): return {0: 0.5, 2: 0.5}
"""


@pytest.fixture
def measure(lab, monkeypatch):
    monkeypatch.setattr("tavolino.games.wine.solver.asking.SAMPLE_DECISIONS", 300)
    Path("agents.py").write_text(BOTS)
    lab.command = "measure"
    return lab


def by_brute_force(game, bot):
    """NashConv from the whole game tree, with nothing of the solver."""

    def value(worlds, seat):
        """What `seat` wins over these weighted states, between which it cannot tell."""
        state = worlds[0][0]
        if state.is_over():
            return sum(weight * each.returns()[seat] for each, weight in worlds)
        [actor] = state.actors()
        if actor == seat:
            choices = state.legal_actions(seat)
            return max(onward([(s, w, action) for s, w in worlds], seat) for action in choices)
        steps = [(s, w * p, action) for s, w in worlds for action, p in mix(s, actor).items()]
        return onward(steps, seat)

    def mix(state, actor):
        legal = state.legal_actions(actor)
        if actor < 0:
            return dict.fromkeys(legal, 1 / len(legal))
        seen = state.observe(actor)
        return bot.policy(seen) if hasattr(bot, "policy") else {bot.act(seen): 1}

    def onward(steps, seat):
        alike = {}
        for state, weight, action in steps:
            after = state.clone()
            after.apply(state.actors()[0], action)
            alike.setdefault(after.observe(seat).key, []).append((after, weight))
        return sum(value(worlds, seat) for worlds in alike.values())

    return sum(value([(game.new_state(), 1)], seat) for seat in range(game.players)) - 1


def test_random_play_has_the_exploitability_that_openspiel_finds(measure):
    found = measure.results("wine agents:Mixed --set players=2")
    assert (found["exploitability"], found["memory"]) == (0.34375, "history")
    assert measure.results("wine hard --set players=2")["exploitability"] == 0


@pytest.mark.parametrize(
    ("bot", "options", "memory"),
    [
        ("Grudge", {"players": 2}, "history"),
        ("First", {"players": 3}, "view"),
        ("First", {"players": 4, "poison_limit": 1}, "view"),
        ("Mixed", {"players": 3, "safe_limit": 1, "poison_limit": 1}, "view"),
    ],
)
def test_the_figure_is_that_of_a_best_response_over_the_whole_tree(measure, bot, options, memory):
    sets = " ".join(f"--set {key}={value}" for key, value in options.items())
    found = measure.results(f"wine agents:{bot} {sets}")
    game = tavolino.load("wine", **options)
    expected = by_brute_force(game, getattr(__import__("agents"), bot)())
    assert (found["nash_conv"], found["memory"]) == (pytest.approx(expected), memory)


@pytest.mark.parametrize(("bot", "memory"), [("easy", "scores"), ("agents:First", "view")])
def test_a_large_game_is_measured_by_scores_unless_the_bot_tells_seats_apart(
    measure, monkeypatch, bot, memory
):
    assert _affordable(WineRules(6)) == ["scores", "view"]
    monkeypatch.setattr("tavolino.games.wine.solver.exploit._QUICK_PATHS", 0)
    found = measure.results(f"wine {bot}")
    assert found["memory"] == memory
    if bot == "easy":
        assert found["nash_conv"] == pytest.approx(exploitability(WineRules(3), beginner).nash_conv)
        assert found["openspiel_nash_conv"] == pytest.approx(1.5 * found["nash_conv"])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("agents:Coin", "Give it a method policy"),
        ("agents:Grudge", "two games that showed it the same view"),
        ("agents:Counting --set players=2", "on seeing the same game again"),
        ("agents:Lying", "its policy gives no chance"),
        ("agents:Logits", "add up to 1"),
        ("agents:Unmasked", "played “drink”"),
        ("easy --set players=6 --set safe_limit=5", "too many"),
    ],
)
def test_a_bot_without_one_measurable_strategy_is_refused_with_the_cause(measure, line, reason):
    assert reason in measure.refusal(f"wine {line}")


def test_the_climb_stops_at_the_first_level_that_is_shown_to_be_stronger(measure, monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.special", None)  # it needs no extra
    found = measure.results("sumo agents:Mixed --games 16 --set turn_limit=40")
    assert [level["level"] for level in found["levels"]] == ["random", "level1"]
    assert found["place"]["low"] == 0 < found["place"]["high"] < 1
    told = measure.printed("sumo easy --games 16 --highest random")
    assert "Its place is above random, the highest level played." in told


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([0.9, 0.7, 0.3], (1.5, 1.25, 1.75)),
        ([0.9, 0.55], (None, 0.86, None)),
        ([0.9, 0.45, 0.7, 0.3], (0.89, 0.67, 2.75)),
        ([0.3], (0, 0, 0)),
    ],
)
def test_a_place_is_where_the_shares_fall_through_an_even_one(values, expected):
    shares = [{"even": 0.5, "value": v, "low": v - 0.1, "high": v + 0.1} for v in values]
    assert tuple(place(shares).values()) == expected
