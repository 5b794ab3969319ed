"""A habit is mentioned only where there is one, and its counts are those of the record."""

from itertools import pairwise

import pytest

import tavolino
from tavolino.coach import review, reviews
from tavolino.games.wine.coach.reading import Flip, read
from tavolino.records import Record
from tavolino.wording import Words
from tests.coach.games import decisions, played, scripted
from tests.coach.sentences import check_wording

ROUNDS = ["serve poisoned 1, peek, pass 0, drink", "serve safe 1, peek, pass 0, drink"] * 3
LONG = {"players": 2, "poison_limit": 4, "safe_limit": 4}


@pytest.mark.parametrize(
    ("choices", "chance", "expected"),
    [
        ("11111", 0.5, ("coach.habit.serve", "readable")),
        ("101010", 0.5, ("coach.habit.serve.alternates", "readable")),
        ("111", 0.5, ("coach.habit.serve", "leaning")),
        ("11010", 0.5, None),
        ("11111", 0.9, None),
        ("10", 0.0, None),
        ("1", 0.0, None),
        ("0", 0.0, None),
    ],
)
def test_a_habit_is_named_only_if_good_mixing_would_seldom_look_like_it(choices, chance, expected):
    reason = read(0, "serve", [Flip(choice == "1", chance) for choice in choices])
    assert (reason and (reason["key"], reason["params"]["verdict"])) == expected


def test_someone_who_always_peeks_is_told_so():
    habits = review(Record.of(scripted("wine", ", ".join(["first 0", *ROUNDS]), **LONG)))["habits"]
    assert [Words("wine", names=["Ada", "Bo"]).say(h["key"], h["params"]) for h in habits] == [
        "Ada served 6 times, and always switched between poisoned and safe. That is easy to read.",
        "Bo had the choice 6 times, and peeked every time. That is easy to read.",
    ]


def test_no_habit_is_counted_from_a_part_of_the_game(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_DECISIONS", 9)
    record = Record.of(scripted("wine", ", ".join(["first 0", *ROUNDS]), **LONG))
    assert review(record)["habits"] == []


def test_every_habit_is_true_of_its_record():
    met = set()
    for seed in range(120):
        record = played("wine", ["random", "easy"][seed % 2], seed, **LONG)
        hard, texts = tavolino.make_bot("hard", record.game, 0), record.game.action_text
        plays = list(zip(decisions(record), [a for s, a in record.actions if s >= 0], strict=True))
        for habit in review(record)["habits"]:
            check_wording(record.game, habit)
            told, phase = habit["params"], habit["key"].split(".")[2]
            word = {"serve": "poisoned", "decide": "drink"}[phase]
            own = [(s, a) for s, a in plays if (s.seat, s.view["phase"]) == (told["seat"], phase)]
            did = [word in texts(action) for _, action in own]
            good = sum(p for s, _ in own for a, p in hard.policy(s).items() if word in texts(a))
            assert (told["seat"], told["count"], told["times"]) == (
                habit["seat"],
                len(did),
                sum(did),
            )
            how = "alternates" if habit["key"].endswith("alternates") else told["often"]
            assert {
                "alternates": all(a != b for a, b in pairwise(did)),
                "never": not any(did),
                "always": all(did),
                "more": sum(did) > good,
                "less": sum(did) < good,
            }[how]
            met.add((phase, how))
    assert len(met) == 10
