import pytest

import tavolino
from tests.support.http_players import ok, refusal

BOTH_STORES = True


def test_the_list_holds_every_game_that_has_puzzles(server):
    assert ok(server.get("/api/puzzles"))["games"] == {
        game: [{"id": each.id, "grade": each.grade} for each in tavolino.puzzles(game)]
        for game in ("sumo", "sicilianos")
    }


@pytest.mark.parametrize("game", ["sumo", "sicilianos"])
def test_each_position_is_the_seats_own_observation_until_it_has_won(game, server):
    puzzle, moves = tavolino.puzzles(game)[-1], []
    path = f"/api/puzzles/{game}/{puzzle.id}"
    start = told = ok(server.get(path))
    while True:
        seen = puzzle.state_after(moves).observe(puzzle.seat)
        assert told["view"] == seen.view
        assert start["events"][: told["events_from"]] + told["events"] == seen.events
        if not told["answers"]:
            break
        moves.append(told["answers"][-1])
        told = ok(server.get(path, params={"moves": ",".join(moves)}))
    assert told["returns"][told["seat"]] == 1
    assert len(moves) >= 3


def test_an_unknown_puzzle_and_a_wrong_move_are_refused(server):
    puzzle = tavolino.puzzles("sumo")[0]
    for path in ("sumo/nothing", f"wine/{puzzle.id}", f"chess/{puzzle.id}"):
        assert refusal(server.get(f"/api/puzzles/{path}")) == (404, "no_puzzle")
    for moves in ("pass", ",", f"{puzzle.answers[0]},{puzzle.answers[0]}", "x," * 500):
        asked = server.get(f"/api/puzzles/sumo/{puzzle.id}", params={"moves": moves})
        assert refusal(asked) == (422, "not_a_solution")
