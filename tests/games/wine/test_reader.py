"""Wine of Sicily's top level reads its rivals, and cannot be made to pay much for it."""

import random
import statistics

import pytest

import tavolino
from tavolino.bots import noticed
from tavolino.games.wine.bots.reader import Series
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.solver.duel import duel
from tavolino.games.wine.solver.exploit import exploit
from tavolino.wording import THEMES, Words
from tests.support.script import Script, finished, walk
from tests.support.wine_people import RIVALS, Creature, series

ALWAYS_DRINKS = "first 0, serve poisoned 1, drink, serve safe 0, drink, serve poisoned 1, drink"


def games(texts, count):
    return [Script("wine", players=2).do(texts).state.observe(0)] * count


@pytest.mark.parametrize("players", [2, 3, 5])
def test_without_evidence_it_is_the_equilibrium(players):
    table = Script("wine", players=players).do("first 1")
    seen = table.state.observe(1)
    top, hard = (tavolino.make_bot(level, table.game).policy(seen) for level in ("level8", "hard"))
    assert top == pytest.approx(hard)


@pytest.mark.parametrize(("rival", "least"), [("always drinks", 0.8), ("always poisons", 0.8)])
def test_it_punishes_a_plain_habit(rival, least):
    assert statistics.mean(series(RIVALS[rival], seed) for seed in range(12)) >= least


def test_it_punishes_habits_at_a_table_of_three():
    top, hard = (
        statistics.mean(series(Creature(0.5, 1), seed, 3, level) for seed in range(10))
        for level in ("level8", "hard")
    )
    assert top > hard + 0.1


def test_the_rivals_best_answer_never_costs_more_than_the_bankroll():
    """The cost is worked out afresh here, from the engine and the exact values of what follows."""
    game, rng, strayed = tavolino.load("wine", players=2, poison_limit=3), random.Random(1), 0

    def worth(state):
        if state.is_over():
            return state.returns()[0]
        spot = Spot.of(state.observe(None).view)
        return float(duel(spot.standing).shares[spot.seats.index(0)])

    def against(state, bot, yes):
        """Seat 0's expected worth after this round, if the rival says only yes, or only no."""
        if state.is_over() or (state.steps > start and not state.observe(None).view["path"]):
            return worth(state)
        seen = state.observe(state.actors()[0])
        mix = bot.policy(seen) if seen.seat == 0 else {seen.legal_actions[-yes]: 1.0}
        afters = {action: state.clone() for action in mix}
        for action, after in afters.items():
            after.apply(seen.seat, action)
        return sum(mix[action] * against(after, bot, yes) for action, after in afters.items())

    for _ in range(12):
        patience = rng.choice([0, 1])
        earlier = [
            finished(game, rng.random(), patience).observe(0) for _ in range(rng.randrange(6))
        ]
        bot = tavolino.make_bot("level8", game, earlier=earlier)
        for state in walk(game, rng.random()):
            if state.observe(None).view["phase"] == "serve":
                start = state.steps
                cost = worth(state) - min(against(state, bot, yes) for yes in (0, 1))
                assert cost <= Series([*earlier, state.observe(0)]).bankroll + 1e-9
                strayed += cost > 0.01
    assert strayed > 10


@pytest.mark.parametrize("theme", THEMES)
def test_it_tells_what_it_noticed_with_the_true_counts(theme):
    told = {each["key"]: each["params"] for each in noticed(games(ALWAYS_DRINKS, 5))}
    assert told["noticed.drinks"] == {"seat": 1, "times": 10, "count": 10}
    sentence = Words("wine", theme, ["Bot", "Ada"]).say("noticed.drinks", told["noticed.drinks"])
    assert sentence.startswith("Ada drank 10 of 10 ")


def test_one_short_game_is_too_little_to_tell():
    assert noticed(games("first 0, serve safe 1, drink", 1)) == []


@pytest.mark.parametrize("earlier", [5, ["drink"], [Script("sumo").state.observe(0)]])
def test_earlier_games_that_are_none_are_refused(earlier):
    with pytest.raises(tavolino.OptionError, match="observations, each from a game of wine"):
        tavolino.make_bot("level8", tavolino.load("wine"), earlier=earlier)


@pytest.mark.slow
def test_in_a_first_game_a_best_answer_wins_no_more_from_it_than_from_medium():
    game = tavolino.load("wine", players=2)
    top, medium = (
        exploit(game, level, lambda jobs: [job() for job in jobs])["best_response_share"]
        for level in ("level8", "medium")
    )
    assert 0.5 < top < medium
