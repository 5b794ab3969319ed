"""Every reason that the coach can give is true of its position, over many seeded games."""

import random
from collections import Counter

import pytest

from tavolino.coach.hints import explain, tidied, weigh
from tavolino.wording import catalogue
from tests.coach.claims import sicilianos, sumo, wine
from tests.coach.games import NARROW, SQUARE, decisions, played
from tests.coach.sentences import check_wording

COLOURS = ["black", "white", "red", "blue", "green", "yellow"]
BACKWARDS = {
    "turncoats": {colour: COLOURS[at - 2] for at, colour in enumerate(COLOURS)},
    "bombs": {c: [COLOURS[at - n] for n in (1, 2, 3)] for at, c in enumerate(COLOURS)},
}

# The rivals' habits, how many games, and the house rules.
GAMES = {
    "wine": [
        ("random", 3, {"players": 2}),
        ("easy", 1, {"players": 2, "poison_limit": 4, "safe_limit": 3}),
        ("random hard", 6, {"players": 3}),
        ("hard", 2, {"players": 3, "poison_limit": 1}),
        ("easy random", 4, {"players": 4}),
        ("random", 1, {"players": 4, "poison_limit": 3, "safe_limit": 1}),
        ("hard easy", 2, {"players": 5}),
        ("random", 4, {"players": 6, "poison_limit": 1}),
    ],
    "sumo": [
        ("easy", 2, {"turn_limit": 30}),
        ("random easy", 1, {"board": "hexagon", "turn_limit": 12, "max_stones": 3}),
        ("easy random", 1, {"board": "wide", "turn_limit": 20, "coins_to_win": 1}),
        ("easy", 3, {"turn_limit": 20, "knockouts_to_win": 1, "max_stones": 4}),
        ("random", 4, {"board": NARROW, "turn_limit": 12, "second_player_stones": 4}),
        ("random easy", 3, {"board": SQUARE, "turn_limit": 16, "coins_to_win": 3, "max_stones": 4}),
        ("random", 3, {"board": NARROW, "turn_limit": 9, "knockouts_to_win": 2, "coins_to_win": 4}),
    ],
    "sicilianos": [
        ("easy", 3, {"players": 3}),
        ("easy random", 2, {"players": 4, "variety_bonus": 7, "majority_bonus": 0}),
        ("easy", 1, {"players": 6, "hand_limit": 6, **BACKWARDS}),
        ("easy easy random", 4, {"players": 4, "businesses_to_win": 2, "majority_bonus": 900}),
        ("random", 2, {"players": 5, "notes": [1, 30], "variety_bonus": 0, "majority_bonus": 0}),
        ("easy", 4, {"players": 3, "turn_limit": 5, "notes": [5000]}),
    ],
}
CHECKS = {"wine": wine, "sumo": sumo, "sicilianos": sicilianos}


def suggestions(seen, rng):
    """Whatever a search might suggest, since the reason has to be true at any effort."""
    actions = seen.legal_actions
    if seen.game.name == "wine" and len(actions) > 1:
        yield tidied(weigh(seen, None).policy)
    for action in rng.sample(actions, min(len(actions), 5)):
        yield {action: 1.0}
    if len(actions) > 1 and (seen.game.name == "wine" or seen.view["phase"] == "battle"):
        yield dict(zip(rng.sample(actions, 2), (0.7, 0.3), strict=True))


def check(seen, mix, reason):
    if reason["key"] == "coach.only":
        assert len(seen.legal_actions) == 1
    elif reason["key"] != "coach.best":  # which claims nothing about the position
        checks = CHECKS[seen.game.name]
        case = checks.Case(seen, mix)
        said = (reason, [seen.game.action_text(action) for action in mix], seen.view)
        assert checks.CLAIMS[reason["key"]](case, **case.check_shared(**reason["params"])), said


def own_keys(name):
    """An insight's headings claim nothing; test_insights.py checks its figures, and
    test_mistakes.py what a mistake allows."""
    keys = {key for key in catalogue(name) if key.startswith("coach.")} - set(catalogue(None))
    return {key for key in keys if not key.startswith(("coach.insight.", "coach.allows."))}


@pytest.mark.parametrize("name", GAMES)
def test_every_sentence_in_the_catalogue_has_its_claims_written_down(name):
    assert own_keys(name) == set(CHECKS[name].CLAIMS) | CHECKS[name].PARTS


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_every_reason_is_met_and_is_true_wherever_it_is_given(name):
    rng, met = random.Random(1), Counter()
    for habits, games, options in GAMES[name]:
        for seed in range(games):
            for seen in decisions(played(name, habits, seed, **options)):
                for mix in suggestions(seen, rng):
                    reason = explain(seen, mix)
                    check(seen, mix, reason)
                    check_wording(seen.game, reason)
                    met[reason["key"]] += 1
    assert set(CHECKS[name].CLAIMS) - set(met) == set()
