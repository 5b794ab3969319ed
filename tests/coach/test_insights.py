"""What a seat could have worked out, against figures found another way."""

import random
from collections import Counter

import pytest

from tavolino import hint
from tavolino.games.sicilianos.coach import odds
from tavolino.games.sicilianos.coach.details import insights
from tests.coach.games import decisions, played, scripted
from tests.coach.test_sure_wins import BLACK, ROLLS, dealt


def columns(insight):
    """Each column's values, with their chances."""
    return [
        {row["label"]["params"]["value"]: row["cells"][at] for row in insight["rows"]}
        for at in range(len(insight["columns"]))
    ]


def test_cards_that_a_seat_has_no_reason_to_tell_apart_have_the_very_same_chance():
    war = "play black 10, stake 5000"
    down, *hands = hint(dealt(BLACK, f"{ROLLS}, {war}"), 1)["insights"]
    # Seat 1 holds the black 3.
    assert columns(down) == [{n: 0 if n == 3 else 0.1 for n in range(1, 12)}]
    assert [each["title"]["params"]["seat"] for each in hands] == [2, 0]
    assert down["note"]["params"] == {"exact": True}


def test_against_players_who_pick_blindly_a_cards_chance_is_how_often_it_is_held():
    said, held, counts = Counter(), Counter(), Counter()
    for seed in range(40):
        record, rng = played("sicilianos", "random", seed, players=3), random.Random(seed)
        state = record.replay(rng.randrange(len(record.actions) // 2, len(record.actions)))
        for insight in insights(state.observe(0), None):
            if (rival := insight["title"]["params"].get("seat")) is None:
                continue
            hand = state.observe(rival).view["seats"][rival]["hand"]
            for heading, chances in zip(insight["columns"], columns(insight), strict=True):
                cards = hand[heading["params"]["colour"]]
                assert sum(chances.values()) == pytest.approx(len(cards), abs=1e-3)
                for value, chance in chances.items():
                    band = chance if chance in (0, 1) else "low" if chance < 0.15 else "high"
                    said[band] += chance
                    held[band] += value in cards
                    counts[band] += 1
    assert (held[0], held[1]) == (0, counts[1])
    assert min(counts.values()) >= 10
    for band in ("low", "high"):
        assert held[band] == pytest.approx(said[band], abs=2 * said[band] ** 0.5)


def test_chances_that_were_too_many_to_count_are_called_estimates(monkeypatch):
    monkeypatch.setattr(odds, "MOST_LAYOUTS", 1)
    seen = list(decisions(played("sicilianos", "random", 1, notes=[5000])))[20]
    assert {each["note"]["params"]["exact"] for each in insights(seen, None)} == {False}


def test_both_bidders_see_one_matrix_and_its_mixes_give_the_values():
    state = scripted("sumo", "d2-c3, c3-d4, d6-e5, e5-d4")
    hints = [hint(state.observe(seat), 60) for seat in (0, 1)]
    (own,), (other,) = (each["insights"] for each in hints)
    for bid, row in enumerate(own["rows"]):
        assert row["cells"] == pytest.approx([1 - r["cells"][bid] for r in other["rows"]], abs=1e-3)
    mix = [column["params"]["often"] for column in own["columns"]]
    worth = max(sum(map(float.__mul__, row["cells"], mix)) for row in own["rows"])
    assert hints[0]["choices"][0]["value"] == pytest.approx(worth, abs=1e-3)


@pytest.mark.parametrize(("limit", "width"), [(2, 2), (3, 1)])
def test_a_rivals_habits_are_counted_from_finished_rounds_only(limit, width):
    rounds = "serve poisoned 1, peek, pass 2, drink, serve safe 0, drink, serve safe 1"
    state = scripted("wine", f"first 0, {rounds}", players=3, safe_limit=limit)
    tables = hint(state.observe(state.actors()[0]))["insights"]
    counted = [[tuple(row["label"]["params"].values()) for row in each["rows"]] for each in tables]
    assert counted == [[(0, 1, 1), (2, 0, 1)], [(0, 1, 1), (2, 1, 1)]]
    assert {len(row["cells"]) for each in tables for row in each["rows"]} == {width}
