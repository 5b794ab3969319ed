"""The bots from level 5 up, the coach and the puzzles agree wherever a win is proved."""

from pathlib import Path

import pytest

import tavolino
from tavolino.coach import hint
from tavolino.coach.hints import weigh
from tavolino.coach.refutations import refutation
from tests.coach.games import decisions, played

LEVELS = ["level5", "level6", "level7", "level8"]
RECORDS = Path(__file__).parent / "records"


def choice(level, seen, seed=0):
    return tavolino.make_bot(level, seen.game, seed, effort=2).act(seen)


def places(puzzle, moves=()):
    if answers := puzzle.answers_after(moves):
        yield moves, answers
        for answer in answers:
            yield from places(puzzle, (*moves, answer))


@pytest.mark.parametrize("level", LEVELS)
def test_the_card_that_wins_the_game_is_played(level):
    seen = tavolino.read_record(RECORDS / "one-card-wins.json").replay().observe(3)
    assert {seen.game.action_text(choice(level, seen, seed)) for seed in range(3)} == {"play red 8"}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["sumo", "sicilianos"])
def test_bots_and_hints_answer_every_position_of_every_puzzle(name):
    for number, puzzle in enumerate(tavolino.puzzles(name)):
        for moves, answers in places(puzzle):
            seen = puzzle.state_after(moves).observe(puzzle.seat)
            assert puzzle.game.action_text(choice(LEVELS[number % 4], seen)) in answers, puzzle.id
            assert hint(seen, 1)["mix"][0]["action"] in answers, puzzle.id


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("sumo", {}),
        ("sumo", {"board": "wide", "knockouts_to_win": 1, "max_stones": 4}),
        ("sicilianos", {"players": 3, "notes": [5000, 20000]}),
        ("sicilianos", {"businesses_to_win": 2}),
    ],
)
@pytest.mark.slow
def test_at_the_ends_of_games_no_level_passes_over_a_win_that_the_coach_has_proved(name, options):
    proved = 0
    for seed in range(10):
        for seen in list(decisions(played(name, "easy", seed, **options)))[-6:]:
            if len(seen.legal_actions) > 1 and (wins := weigh(seen, 1).wins):
                assert {choice(level, seen) for level in LEVELS} <= wins
                proved += 1
    assert proved >= 3


@pytest.mark.parametrize("name", ["sumo", "sicilianos"])
def test_a_wrong_move_in_a_puzzle_is_played_out_until_it_has_failed(name):
    for puzzle in tavolino.puzzles(name)[::9]:
        seen = puzzle.state_after([]).observe(puzzle.seat)
        wrong = next(
            a for a in seen.legal_actions if seen.game.action_text(a) not in puzzle.answers
        )
        end = refutation(puzzle, [], wrong).observe(puzzle.seat)
        assert end.events[: seen.event_count] == seen.events
        result = end.view["result"]
        assert result["winners"] != [puzzle.seat] if result else end.view["turn"] > puzzle.last_turn
