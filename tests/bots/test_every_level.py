"""What holds for every level in every game."""

import os
import random
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tavolino
from tavolino.bots import appraise, caveat, chances, default_effort
from tavolino.bots.ladder import LADDER, NAMED
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tests.support.playing import fingerprint, history, play
from tests.support.script import Script, finished, walk
from tests.support.strategies import GAMES
from tests.support.twins import twins_of

ROOT = Path(__file__).parents[2]
SHORT = {"wine": {"players": 3}, "sumo": {"turn_limit": 30}, "sicilianos": {"turn_limit": 30}}
# These share their neighbours' code, so they divide the dearer checks among them.
BETWEEN = ("level2", "level3", "level4", "level6")
every_game = pytest.mark.parametrize("name", SHORT)
LEVELS = ("random", *LADDER)
every_level = pytest.mark.parametrize("level", LEVELS)
every_kind = pytest.mark.parametrize("level", [*NAMED, "level8"])


def short(name):
    return tavolino.load(name, **SHORT[name])


def assert_sound(policy, seen):
    assert set(policy) <= set(seen.legal_actions)
    assert min(policy.values()) >= 0
    assert sum(policy.values()) == pytest.approx(1)


@cache
def twinned(name):
    """Decisions, each with the same seat's observations of games whose secrets differ."""
    found = []
    for seed in range(3):
        for state, _, seen in islice(play(short(name), ["easy", "random"], seed), 60):
            if name == "sicilianos" and state.steps % 3:
                continue
            if twins := twins_of(state, seen.seat, state.steps):
                found.append((seen, [twin.observe(seen.seat) for twin in twins]))
    return found


@every_game
@every_level
@pytest.mark.slow
def test_secrets_that_a_seat_does_not_know_never_change_its_action(name, level):
    def answers(seen):
        bot = tavolino.make_bot(level, seen.game, seed=5, effort=12)
        return bot.act(seen), bot.policy(seen)

    decisions = twinned(name)
    if level in BETWEEN:
        decisions = decisions[BETWEEN.index(level) :: len(BETWEEN)]
    assert decisions
    for seen, twins in decisions:
        assert [answers(twin) for twin in twins] == [answers(seen)] * len(twins)


@every_level
def test_a_sealed_bid_never_changes_the_answer(level):
    answers = set()
    for stones in range(3):
        table = Script("sumo").do("d2-c3, c3-d4, d6-c5, c5-d4").do(f"bid {stones}")
        bot = tavolino.make_bot(level, table.game, seed=2, effort=20)
        answers.add(tuple(bot.act(table.state.observe(1)) for _ in range(8)))
    assert len(answers) == 1


def in_turn(game, levels, seed, effort=2):
    """Yield (level, bot, observation) as levels take turns at a game's choices, to its end."""
    rng, state = Rng(seed), game.new_state()
    bots = cycle([(level, tavolino.make_bot(level, game, seed, effort)) for level in levels])
    play_chance(state, rng)
    while not state.is_over():
        seen = state.observe(rng.pick(list(state.actors())))
        action = seen.legal_actions[0]
        if len(seen.legal_actions) > 1:
            level, bot = next(bots)
            yield level, bot, seen
            action = bot.act(seen)
        state.apply(seen.seat, action)
        play_chance(state, rng)
    assert sum(state.returns()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("name", "players"),
    [("wine", n) for n in range(2, 7)] + [("sumo", 2)] + [("sicilianos", n) for n in range(3, 7)],
)
@pytest.mark.slow
def test_all_levels_finish_a_game_together_at_every_player_count(name, players):
    game = tavolino.load(name, players=players)
    played, seed = set(), players
    while played != set(LEVELS):  # A game of Wine can be too short for all nine.
        levels = sorted(LEVELS, key=played.__contains__)
        played |= {level for level, _, _ in in_turn(game, levels, seed)}
        seed += 1


@pytest.mark.parametrize(("name", "examples"), [("wine", 4), ("sumo", 16), ("sicilianos", 10)])
@pytest.mark.slow
def test_play_is_legal_on_odd_boards_and_under_any_house_rules(name, examples):
    @settings(max_examples=examples)
    @given(GAMES[name], st.integers(0, 999))
    def check(game, seed):
        levels = LADDER[seed % 8 :] + LADDER[: seed % 8]
        for _, bot, seen in islice(in_turn(game, levels, seed, 4), 100):
            assert_sound(bot.policy(seen), seen)

    check()


@every_game
@every_kind
@pytest.mark.slow
def test_a_seed_fixes_play_and_leaves_the_global_generator_alone(name, level):
    before = random.getstate()
    assert history(short(name), [level], 1) == history(short(name), [level], 1)
    assert random.getstate() == before


@pytest.mark.slow
def test_a_seed_plays_alike_in_another_process_which_runs_interpreted():
    """Under `make test`, that compares the two builds."""
    elsewhere = os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": "99"}
    command = [sys.executable, "-m", "tests.support.playing"]
    printed = subprocess.check_output(command, cwd=ROOT, env=elsewhere, text=True)
    assert printed.strip() == fingerprint()


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.slow
def test_searchers_with_other_seeds_play_other_games(level):
    assert len({tuple(history(short("sumo"), [level], seed)) for seed in range(3)}) == 3


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("level", LADDER)
def test_every_level_of_wine_varies_its_first_serve(level, players):
    table = Script("wine", players=players).do("first 0")
    policy = tavolino.make_bot(level, table.game).policy(table.state.observe(0))
    poisoned = sum(p for a, p in policy.items() if "poisoned" in table.game.action_text(a))
    assert 0.1 < poisoned < 0.9


@every_game
@every_kind
@pytest.mark.slow
def test_act_draws_from_the_policy(name, level):
    game = short(name)
    bot = tavolino.make_bot(level, game, seed=3, effort=8)
    seen = min(
        (seen for _, _, seen in islice(play(game, ["easy"], 3), 40)),
        key=lambda seen: max(bot.policy(seen).values()),
    )
    policy, drawn = bot.policy(seen), Counter(bot.act(seen) for _ in range(800))
    assert set(drawn) <= set(policy)
    assert {action: drawn[action] / 800 for action in policy} == pytest.approx(policy, abs=0.06)


@every_game
@pytest.mark.slow
def test_asking_for_the_policy_does_not_change_what_is_played(name):
    game = short(name)
    for _, bot, seen in play(game, ["hard"], 4):
        bot.policy(seen).clear()
        played = seen
    *_, (_, _, undisturbed) = play(game, ["hard"], 4)
    assert played.key == undisturbed.key


@every_game
def test_an_appraisal_values_every_legal_action(name):
    for _, _, seen in islice(play(short(name), ["easy"], 6), 80):
        appraisal = appraise(seen, effort=3)
        assert_sound(appraisal.policy, seen)
        assert sorted(appraisal.values) == sorted(appraisal.visits) == seen.legal_actions
        assert all(0 <= value <= 1 for value in appraisal.values.values())


@every_game
def test_chances_add_up_at_every_step_and_end_at_the_result(name):
    for state in walk(short(name), 2):
        shares = chances(state, effort=2)
        assert len(shares) == state.game.players
        assert min(shares) >= 0
        assert sum(shares) == pytest.approx(1)
    assert shares == state.returns()


@every_game
def test_a_bot_that_is_not_to_act_says_so(name):
    seen = finished(short(name), 1).observe(0)
    for level in LEVELS:
        with pytest.raises(tavolino.IllegalAction) as caught:
            tavolino.make_bot(level, seen.game).act(seen)
        assert caught.value.code == "nothing_to_decide"


@every_game
def test_no_level_has_a_caveat_under_the_usual_rules(name):
    assert {caveat(level, tavolino.load(name)) for level in LEVELS} == {None}


@pytest.mark.parametrize("name", ["sumo", "sicilianos"])
def test_a_searcher_given_no_effort_takes_the_default(name):
    game = short(name)
    assert default_effort("random", game) is default_effort("easy", game) is None
    assert default_effort("medium", game) < default_effort("hard", game)
    for level in ("medium", "hard"):
        assert tavolino.make_bot(level, game).effort == default_effort(level, game)


@pytest.mark.parametrize(
    ("level", "effort", "named"),
    [("expert", None, "expert"), ("hard", 0, "effort"), ("hard", 2.5, "effort")],
)
def test_a_bad_level_or_effort_is_refused_by_name(level, effort, named):
    with pytest.raises(tavolino.OptionError, match=named):
        tavolino.make_bot(level, short("sumo"), effort=effort)
