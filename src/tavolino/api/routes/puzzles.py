"""Puzzles. Their solutions are stored, so there are few answers, and each is worked out once."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel
from pydantic_core import to_json

from tavolino.api.compression import Compressed, compress
from tavolino.api.request import ApiRequest, Route
from tavolino.api.schemas import responses
from tavolino.coach.puzzles import Puzzle, puzzles
from tavolino.core.errors import quoted
from tavolino.runtime import jobs
from tavolino.specs import game_names
from tavolino.specs.parts import Reason
from tavolino.tables import replays
from tavolino.tables.refusals import Invalid, NotFound

router = APIRouter(prefix="/api", tags=["without a table"], route_class=Route)


class ListedPuzzle(BaseModel):
    id: str
    grade: int


class Puzzles(BaseModel):
    games: dict[str, list[ListedPuzzle]]


class PuzzleSeen(responses.PositionSeen):
    seat: int
    goal: Reason
    reasons: list[Reason]
    answers: list[str]


@router.get("/puzzles", response_model=Puzzles)
async def list_puzzles(request: ApiRequest) -> Response:
    """For each game that has puzzles, all of them, the easiest first."""
    return _listed().respond(request)


@router.get("/puzzles/{game}/{id}", response_model=PuzzleSeen)
async def see_puzzle(
    request: ApiRequest,
    game: str,
    id: str,
    moves: Annotated[str, Query(description="The right moves so far, joined by commas.")] = "",
) -> Response:
    """What the puzzle's seat sees after these moves and the best defence."""
    return _seen(*_find(game, id, moves)).respond(request)


@router.get("/puzzles/{game}/{id}/refutation", response_model=responses.PositionSeen)
async def refute(
    request: ApiRequest,
    game: str,
    id: str,
    move: Annotated[str, Query(description="A legal move that is no answer.")],
    moves: Annotated[str, Query(description="The right moves before it.")] = "",
) -> Response:
    """What the puzzle's seat sees at the end of a line in which this move fails."""
    puzzle, made = _find(game, id, moves)
    state, rules = puzzle.state_after(made), puzzle.game
    wrong = state.check(puzzle.seat, rules.parse_action(move))
    history = []
    if rules.action_text(wrong) not in puzzle.answers_after(made):
        history = await request.runtime.queues["replays"].call(
            jobs.refute, game, puzzle.id, made, wrong
        )
    if not history:
        raise NotFound("no_refutation")
    texts = [(seat, rules.action_text(action)) for seat, action in history]
    told = replays.position(rules, texts, puzzle.seat, state.observe(puzzle.seat).event_count)
    return Response(to_json(told), media_type="application/json")


def find_puzzle(game: str, puzzle_id: str) -> Puzzle:
    puzzle = _by_id().get((game, puzzle_id.lower()))
    if puzzle is None:
        raise NotFound("no_puzzle")
    return puzzle


def _find(game: str, puzzle_id: str, moves: str) -> tuple[Puzzle, tuple[str, ...]]:
    puzzle, made = find_puzzle(game, puzzle_id), tuple(moves.split(",")) if moves else ()
    for count, move in enumerate(made):
        if move not in puzzle.answers_after(made[:count]):
            raise Invalid("not_a_solution", {"value": quoted(move)})
    return puzzle, made


@cache
def _by_id() -> dict[tuple[str, str], Puzzle]:
    return {(game, puzzle.id): puzzle for game in game_names() for puzzle in puzzles(game)}


@cache
def _listed() -> Compressed:
    games: dict[str, list[dict[str, object]]] = {}
    for (game, _), puzzle in _by_id().items():
        games.setdefault(game, []).append({"id": puzzle.id, "grade": puzzle.grade})
    return compress(to_json({"games": games}), "application/json")


@cache
def _seen(puzzle: Puzzle, moves: tuple[str, ...]) -> Compressed:
    game, seat = puzzle.game, puzzle.seat
    history = puzzle.state_after(moves).history()
    # The long story before the puzzle comes only with its first position.
    since = puzzle.state_after(()).observe(seat).event_count if moves else 0
    told = replays.position(game, [(s, game.action_text(a)) for s, a in history], seat, since) | {
        "seat": seat,
        "goal": puzzle.goal,
        "reasons": puzzle.reasons,
        "answers": puzzle.answers_after(moves),
    }
    return compress(to_json(told), "application/json")
