"""A second proof of a puzzle, by plain minimax on the engine's `State`: no bounds, no memory."""

from collections.abc import Iterator

from tavolino import Puzzle, State


def forces(state: State, winner: int, first: int, last_turn: int) -> bool:
    """Whether `winner` wins alone in time. Where two are to act, `first` commits itself first."""
    if state.is_over() or state.position.turn > last_turn:
        return state.returns()[winner] == 1
    actors = state.actors()
    actor = first if first in actors else actors[0]
    results = (
        forces(_after(state, actor, action), winner, first, last_turn)
        for action in reversed(state.legal_actions(actor))
    )
    return any(results) if actor == winner else all(results)


def winning(state: State, seat: int, last_turn: int, among: list[str] | None = None) -> set[str]:
    """The actions that force a win in this very deal."""
    game = state.game
    actions = state.legal_actions(seat) if among is None else map(game.parse_action, among)
    return {
        game.action_text(action)
        for action in actions
        if forces(_after(state, seat, action), seat, seat, last_turn)
    }


def never_beaten(state: State, seat: int, deals: int, last_turn: int, among: list[str]) -> set[str]:
    """Of these actions, those that win in each of so many deals that fit what the seat has seen."""
    seen, left = state.observe(seat), set(among)
    for seed in range(deals):
        if left:
            left = winning(seen.sample(seed), seat, last_turn, sorted(left))
    return left


def questions(puzzle: Puzzle, moves: tuple[str, ...] = ()) -> Iterator[tuple[State, list[str]]]:
    """Each position in the solution, with its right moves; none once the game is over."""
    answers = puzzle.answers_after(moves)
    yield puzzle.state_after(moves), answers
    for move in answers:
        yield from questions(puzzle, (*moves, move))


def _after(state: State, seat: int, action: int) -> State:
    played = state.clone()
    played.apply(seat, action)
    return played
