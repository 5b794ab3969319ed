"""The puzzles that ship, proved again by brute force, and the miner that wrote them."""

import re
from collections import Counter
from dataclasses import replace

import pytest

import tavolino
from tavolino.coach.puzzles import read_puzzles
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.solver.hands import possible_hands
from tavolino.games.sicilianos.solver.prover import Prover
from tavolino.wording import THEMES, Words
from tools.puzzles import brute_force
from tools.puzzles.__main__ import MINERS, game_rng, mine
from tools.puzzles.mining import Collection
from tools.puzzles.sumo import miner as sumo

SUMO, SICILIANOS = tavolino.puzzles("sumo"), tavolino.puzzles("sicilianos")


@pytest.mark.parametrize(("puzzles", "least"), [(SUMO, 100), (SICILIANOS, 30)])
def test_there_are_enough_of_many_kinds_graded_from_one_move_up(puzzles, least):
    grades = [puzzle.grade for puzzle in puzzles]
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= least
    assert grades == sorted(grades)
    assert set(grades) >= {1, 2, 3}
    ideas = Counter(puzzle.reasons[0]["key"] for puzzle in puzzles)
    assert len(ideas) >= 12
    # The miner fills a quota for each reason, once for each of two goals or endings.
    assert max(ideas.values()) <= 2 * MINERS[puzzles[0].game.name].EACH_IDEA


def test_a_game_may_have_none_and_an_unknown_game_is_named():
    assert tavolino.puzzles("wine") == []
    with pytest.raises(tavolino.OptionError, match="chess"):
        tavolino.puzzles("chess")


def test_a_caller_cannot_spoil_them_for_the_next():
    mine = tavolino.puzzles("sumo")
    first = mine.pop(0)
    first.answers.clear()
    first.record.actions.clear()
    again = tavolino.puzzles("sumo")[0]
    assert again == first
    assert again.answers
    assert again.record.actions


def test_a_wrong_move_is_refused_by_name():
    with pytest.raises(tavolino.IllegalAction, match="pass"):
        SUMO[0].state_after(["pass"])


def test_the_first_answers_win_in_as_many_moves_as_the_grade_says():
    for puzzle in SUMO + SICILIANOS:
        moves = []
        while answers := puzzle.answers_after(moves):
            moves.append(answers[0])
        assert len(moves) == puzzle.grade
        assert puzzle.state_after(moves).returns()[puzzle.seat] == 1


@pytest.mark.parametrize("theme", THEMES)
def test_every_goal_and_reason_is_a_whole_sentence(theme):
    for puzzle in SUMO + SICILIANOS:
        words = Words(puzzle.game.name, theme)
        for each in [puzzle.goal, *puzzle.reasons]:
            sentence = words.say(each["key"], each["params"])
            assert sentence.endswith(".")
            assert not re.search("[{}]|null", sentence), sentence


def test_a_sumo_reason_is_about_the_first_answer():
    for puzzle in SUMO:
        told = puzzle.reasons[0]["params"]
        move = f"{told['from']}-{told['to']}" if "from" in told else f"bid {told['bid']}"
        assert move == puzzle.answers[0]


def test_brute_force_agrees_with_every_sumo_solution_that_ends_in_its_first_turn():
    shallow = [each for each in SUMO if each.goal["key"] == "puzzle.goal.now"]
    assert len(shallow) > len(SUMO) / 2
    for puzzle in shallow:
        sumo.check_solution(puzzle)


def test_with_one_step_left_every_other_sumo_action_lets_the_rival_win():
    locks = [each for each in SUMO if each.reasons[0]["key"] == "puzzle.step.lock"]
    last_steps = [each for each in locks if each.record.replay().position.second_step]
    assert last_steps
    for puzzle in last_steps:
        sumo.check_others_lose(puzzle)


def test_brute_force_notices_a_missing_answer():
    puzzle = next(each for each in SUMO if len(each.answers) == 2)
    spoilt = replace(puzzle, _solution=dict([*puzzle._solution.items()][:1]))
    with pytest.raises(AssertionError):
        sumo.check_solution(spoilt)


@pytest.mark.slow
def test_each_sicilianos_answer_is_exact_from_a_deal_that_is_not_the_real_one():
    for puzzle in SICILIANOS:
        seen = puzzle.record.replay().observe(puzzle.seat)
        other, turn = seen.sample(1), puzzle.last_turn
        right = Prover(seen).right(other.position)
        assert {puzzle.game.action_text(action) for action in right} == set(puzzle.answers)
        assert brute_force.winning(other, puzzle.seat, turn, puzzle.answers) == set(puzzle.answers)


def test_the_hands_that_are_enumerated_are_those_that_the_sampler_deals():
    puzzle = next(each for each in SICILIANOS if each.reasons[1]["key"] == "puzzle.memory")
    told, state = puzzle.reasons[1]["params"], puzzle.record.replay()
    seen, rng = state.observe(puzzle.seat), Rng(0)
    place = [each.seat for each in state.position.war.families].index(told["seat"])
    sampler, dealt = SicilianosSampler(seen), set()
    for _ in range(300):
        table = sampler.draw(rng)
        family = table.war.families[place]
        down = 1 << family.down if family.down else 0
        dealt.add(table.hand(family.seat, family.colour) | down | family.counting | family.bombed)
    assert dealt == possible_hands(seen)(family.seat, family.colour)
    assert not any(hand >> value & 1 for hand in dealt for value in told["values"])


@pytest.mark.parametrize("game", MINERS)
def test_proving_a_puzzle_again_keeps_its_id_and_its_solution(game):
    shipped, collection = tavolino.puzzles(game)[:4], Collection(MINERS[game])
    assert collection.keep(shipped) == []
    again = read_puzzles(game, collection.dumps())
    assert again == shipped
    assert [(p.answers, p.reasons) for p in again] == [(p.answers, p.reasons) for p in shipped]


def test_the_seed_mines_the_puzzles_that_ship():
    collection = Collection(sumo)
    for number in range(5):
        collection.mine(game_rng("sumo", 0, number))
    mined = read_puzzles("sumo", collection.dumps())
    assert mined
    assert set(mined) <= set(SUMO)


def test_the_command_keeps_earlier_puzzles_under_another_seed(tmp_path):
    file, earlier = tmp_path / "puzzles.json", Collection(MINERS["sicilianos"])
    earlier.keep(SICILIANOS[:1])
    file.write_text(earlier.dumps())
    mine("sicilianos", 1, 2, False, file)
    assert SICILIANOS[0] in read_puzzles("sicilianos", file.read_text())
