"""Penny Sumo's puzzles: a win by force within two turns, where any other action can lose."""

from collections.abc import Callable, Hashable, Iterator
from itertools import islice

import tavolino
from tavolino import Puzzle, State
from tavolino.core.rng import Rng
from tavolino.games.sumo.rules.board import PASS
from tavolino.games.sumo.rules.picture import PRESETS
from tavolino.games.sumo.rules.position import NO_BID, SumoPosition
from tavolino.games.sumo.solver.alpha_beta import steps_to_win
from tavolino.games.sumo.solver.terrain import terrain_of
from tools.puzzles import brute_force
from tools.puzzles.finds import Find, say, weighted
from tools.puzzles.sumo.proofs import Prover, forces
from tools.puzzles.sumo.reasons import reason_for

GAMES = 8_000
EACH_IDEA = 8

_LAST_TURNS = 3  # of a game, in which to look
_LONGEST_GAME = 60


def play(rng: Rng) -> State:
    """A loose game, by no bot, so that a seed mines the same puzzles when the bots change."""
    state = tavolino.load("sumo", board=rng.pick(list(PRESETS))).new_state()
    fierce = rng.below(3) == 0
    while not state.is_over() and state.position.turn < _LONGEST_GAME:
        position, seat = state.position, state.actors()[0]
        actions = state.legal_actions(seat)
        if position.attack or actions == [PASS]:
            state.apply(seat, rng.pick(actions))
        else:
            state.apply(
                seat, weighted(rng, actions, [_liking(position, a, fierce) for a in actions])
            )
    return state


def _liking(position: SumoPosition, action: int, fierce: bool) -> int:
    step = position.board.step(action)
    if step.target & position.rival.coins:
        return (200 if step.onward is None else 20) if fierce else 8
    forwards = step.direction[1] * (1 - 2 * position.mover.seat)
    return (1, 2, 8)[forwards + 1]


def starts(played: State) -> Iterator[tuple[State, int]]:
    """The earliest first, since long puzzles are the rarer."""
    state = played.game.new_state()
    for seat, action in played.history():
        position = state.position
        sealed = position.mover.bid != NO_BID or position.rival.bid != NO_BID
        if played.is_over() and position.turn > played.position.turn - _LAST_TURNS and not sealed:
            yield from ((state.clone(), actor) for actor in state.actors())
        state.apply(seat, action)


def find(state: State, seat: int, wanted: Callable[[str], bool]) -> Find | None:
    position, choices = state.position, len(state.legal_actions(seat))
    next_turn = position.turn + (2 if seat == position.mover.seat else 1)
    own, rivals = (steps_to_win(position, s, terrain_of(position.board)) for s in (seat, 1 - seat))
    if choices < 3 or max(own, rivals) > 4:  # a quick sieve: it must be a close race
        return None
    now = forces(position, seat, position.turn)
    if rivals > 2 if now else not forces(position, seat, next_turn):
        return None
    prover = Prover(seat, position.turn if now else next_turn)
    most = min(2, choices // 3)
    right = (action for action in state.legal_actions(seat) if prover.is_right(position, action))
    answers = list(islice(right, most + 1))
    if len(answers) > most:
        return None
    reason = reason_for(position, prover, answers)
    if reason is None or not wanted(idea := reason["key"] + ("" if now else " later")):
        return None
    others = [action for action in state.legal_actions(seat) if action not in answers]
    return Find(
        state,
        seat,
        prover.last_turn,
        prover,
        say("goal.now" if now else "goal.next", seat=1 - seat),
        [reason, say("sharp", seat=1 - seat, answers=len(answers))],
        answers[0],
        idea,
        {"board": state.game.options["board"], "seat": seat},
        _likeness(position, seat, answers),
        lambda: all(prover.can_lose(position, action) for action in others),
    )


def _likeness(position: SumoPosition, seat: int, answers: list[int]) -> Hashable:
    """The telling step, whichever side makes it and whichever way the board is mirrored."""
    board = position.board
    if position.attack and answers[-1] == position.legal(seat)[-1]:
        return board.columns, seat == position.mover.seat  # bidding everything is one trick
    step = position.attack or board.step(answers[0])
    ends = [board.places[space.bit_length() - 1] for space in (step.origin, step.target)]
    cells = [divmod(place, board.columns) for place in ends]
    rows = [board.rows - 1 - row if seat else row for row, _ in cells]
    columns = [column for _, column in cells]
    return board.columns, *rows, *min(columns, [board.columns - 1 - each for each in columns])


def check(puzzle: Puzzle) -> None:
    check_solution(puzzle)
    if puzzle.last_turn <= puzzle.record.replay().position.turn + 1:  # more would take minutes
        check_others_lose(puzzle)


def check_solution(puzzle: Puzzle) -> None:
    """By brute force: all through, the right moves are exactly those that meet the goal."""
    seat, last_turn = puzzle.seat, puzzle.last_turn
    for state, right in brute_force.questions(puzzle):
        if right:
            assert brute_force.winning(state, seat, last_turn) == set(right), puzzle.id
        else:
            assert state.returns()[seat] == 1, puzzle.id
            assert state.position.turn <= last_turn, puzzle.id


def check_others_lose(puzzle: Puzzle) -> None:
    """By brute force: after any other first action, a rival who guesses each bid wins."""
    start, seat = puzzle.record.replay(), puzzle.seat
    turn = start.position.turn
    turns = range(turn, turn + (2 if start.position.mover.seat == seat else 3))
    for action in start.legal_actions(seat):
        if start.game.action_text(action) not in puzzle.answers:
            tried = start.clone()
            tried.apply(seat, action)
            assert any(brute_force.forces(tried, 1 - seat, seat, last) for last in turns), puzzle.id
