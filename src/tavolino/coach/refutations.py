"""How a wrong move in a puzzle can fail: played out by bots, in a deal that the seat must allow."""

from collections.abc import Sequence

from tavolino.bots import make_bot
from tavolino.coach.puzzles import Puzzle
from tavolino.core.game import State
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng

_TRIES, _TRIES_FOR_A_LOSS = 400, 6


def refutation(puzzle: Puzzle, moves: Sequence[str], wrong: int) -> State | None:
    """The game at its end or past the puzzle's last turn, without the win. A loss is preferred.

    The seat's later moves are a bot's, which takes any win that it can prove.
    """
    seen, found = puzzle.state_after(moves).observe(puzzle.seat), None
    for seed in range(_TRIES):
        state = seen.sample(seed)
        state.apply(puzzle.seat, wrong)
        _play_on(state, puzzle, puzzle.last_turn, seed)
        if not _is_won(state, puzzle):
            found, later = found or state, state.clone()
            _play_on(later, puzzle, puzzle.last_turn + 1, seed)
            if later.is_over() and not _is_won(later, puzzle):
                return later
        if found and seed >= _TRIES_FOR_A_LOSS:
            break
    return found


def _play_on(state: State, puzzle: Puzzle, last_turn: int, seed: int) -> None:
    """The defence may be one that no good player would guess at, so some rivals play at random."""
    own, rng = make_bot("medium", state.game, seed), Rng(seed)
    rival = make_bot("random" if seed % 3 == 2 else "medium", state.game, seed + _TRIES)
    play_chance(state, rng)
    while not state.is_over() and state.observe(None).view["turn"] <= last_turn:
        seat = state.actors()[0]
        state.apply(seat, (own if seat == puzzle.seat else rival).act(state.observe(seat)))
        play_chance(state, rng)


def _is_won(state: State, puzzle: Puzzle) -> bool:
    return state.returns()[puzzle.seat] == 1
