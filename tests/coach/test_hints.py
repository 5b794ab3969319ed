import pytest

from tavolino.coach import hint
from tavolino.core.errors import IllegalAction
from tavolino.wording import Words
from tests.coach.games import decisions, played, scripted
from tests.coach.sentences import check_wording

GAMES = [
    ("wine", {"players": 2}),
    ("wine", {"players": 5}),
    ("wine", {"players": 4, "poison_limit": 3}),
    ("sumo", {"turn_limit": 30}),
    ("sumo", {"board": "hexagon", "turn_limit": 16}),
    ("sicilianos", {"players": 4, "notes": [5000, 20000]}),
]


def check_choices(seen, found):
    choices, words = found["choices"], Words(seen.game.name, "family")
    assert sorted(seen.game.parse_action(each["action"]) for each in choices) == seen.legal_actions
    values = [each["value"] for each in choices]
    assert sorted([1, *values, 0], reverse=True) == [1, *values, 0]
    best = {each["action"] for each in choices if each["value"] == values[0]}
    assert best == {each["action"] for each in choices if each["best"]}
    assert {each["action"] for each in found["mix"]} <= best
    for table in found["insights"]:
        labels = [row["label"] for row in table["rows"]]
        for heading in (table["title"], table["note"], *table["columns"], *labels):
            assert "null" not in words.say(**heading)
        assert {len(row["cells"]) for row in table["rows"]} == {len(table["columns"])}


@pytest.mark.parametrize(("name", "options"), GAMES)
@pytest.mark.slow
def test_every_decision_gets_a_legal_mix_a_reason_and_values(name, options):
    record = played(name, "easy", 1, **options)
    for seen in decisions(record):
        found = hint(seen, effort=4)
        assert {seen.game.parse_action(each["action"]) for each in found["mix"]} <= {
            *seen.legal_actions
        }
        assert sum(each["probability"] for each in found["mix"]) == pytest.approx(1)
        check_wording(seen.game, found["reason"])
        check_choices(seen, found)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_games_that_differ_only_in_secrets_get_the_same_hint(name, options):
    for seen in list(decisions(played(name, "easy", 3, **options)))[1::7]:
        assert hint(seen.sample(5).observe(seen.seat), effort=4) == hint(seen, effort=4)


def test_a_rivals_sealed_bid_does_not_change_the_hint():
    before = "d2-c3, c3-d4, d6-e5, e5-d4"
    hints = [hint(scripted("sumo", f"{before}, bid {n}").observe(1), effort=30) for n in (0, 2)]
    assert hints[0] == hints[1]


def test_the_two_player_hint_is_the_exact_mix():
    state = scripted("wine", "first 0, serve safe 1, drink", players=2)
    found = hint(state.observe(1))
    assert found["mix"] == [
        {"action": "serve poisoned 0", "probability": pytest.approx(3 / 5)},
        {"action": "serve safe 0", "probability": pytest.approx(2 / 5)},
    ]
    assert "serve poison 60% of the time" in Words("wine").say(**found["reason"])


def test_a_hint_from_search_says_that_it_is_an_estimate():
    said = [
        Words("wine").say(**hint(scripted("wine", "first 0", safe_limit=n).observe(0))["reason"])
        for n in (2, 5)
    ]
    assert ["estimate" in sentence for sentence in said] == [False, True]


@pytest.mark.parametrize("seat", [1, None])
def test_there_is_no_hint_for_someone_who_is_not_to_act(seat):
    with pytest.raises(IllegalAction, match="nothing to decide"):
        hint(scripted("wine", "first 0").observe(seat))
