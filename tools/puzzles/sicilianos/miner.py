"""Sicilianos' puzzles: a win in this very war, in every deal that the seat cannot rule out."""

from collections.abc import Callable, Hashable, Iterator

import tavolino
from tavolino import CHANCE, Puzzle, State
from tavolino.core.bits import count
from tavolino.core.errors import OutOfBudget
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.rules import payday
from tavolino.games.sicilianos.rules import tabletop as phases
from tavolino.games.sicilianos.rules.actions import (
    CHOOSE_BUSINESS,
    CHOOSE_MONEY,
    DEFECT,
    DRAW,
    PASS,
    PLAY,
    ROLL,
    colour_of,
    value_of,
)
from tavolino.games.sicilianos.rules.cards import BOMB, FAMILIES
from tavolino.games.sicilianos.rules.position import SicilianosPosition as Table
from tavolino.games.sicilianos.solver.prover import Prover
from tavolino.specs.parts import Reason
from tools.puzzles import brute_force
from tools.puzzles.finds import Find, after, say, weighted
from tools.puzzles.sicilianos import reasons

GAMES = 8_000
EACH_IDEA = 4

_ONE_OF_TWO = (PASS, DEFECT, CHOOSE_MONEY, CHOOSE_BUSINESS)  # by their nature
_SIEVE = 400  # positions
_DEALS = 12  # among so many, each wrong action must meet one that beats it, even face up


def play(rng: Rng) -> State:
    """A loose game, by no bot, so that a seed mines the same puzzles when the bots change."""
    state = tavolino.load("sicilianos", players=rng.pick([3, 3, 4, 4, 5, 6])).new_state()
    while not state.is_over():
        seat = state.actors()[0]
        actions = state.legal_actions(seat)
        if seat == CHANCE:
            state.apply(seat, rng.pick(actions))
        else:
            state.apply(seat, weighted(rng, actions, [_liking(state.position, a) for a in actions]))
    return state


def _liking(table: Table, action: int) -> int:
    if action == ROLL:
        return 400 if table.held[table.actor] < 7 else 60
    if action == PASS:
        return 40 if table.phase == phases.JOINING else 3
    if table.phase == phases.TAKING:
        return (10 if value_of(action) == BOMB else value_of(action)) ** 3
    if table.phase in (phases.TURN, phases.JOINING):
        return _interest(table, colour_of(action))
    if table.phase in (phases.PICKING, phases.CHOOSING_ONE) and action < PLAY:
        return _interest(table, (action - DRAW) % FAMILIES)
    return 10


def _interest(table: Table, colour: int) -> int:
    seat = table.actor
    return 1 + (count(table.hand(seat, colour)) + 2 * count(table.purses[seat].kinds(colour))) ** 2


def starts(played: State) -> Iterator[tuple[State, int]]:
    """The earliest first, since long puzzles are the rarer."""
    state = played.game.new_state()
    for seat, action in played.history():
        if seat != CHANCE and _could_decide(state.position):
            yield state.clone(), seat
        state.apply(seat, action)


def _could_decide(table: Table) -> bool:
    if not phases.JOINING <= table.phase <= phases.OPENING:
        return False
    purse = table.purses[table.actor]
    if payday.somebody_is_broke(table) or len(table.dirty_notes(table.actor)) == 1:
        return True
    one_short = table.house.businesses_to_win - 1
    return any(count(purse.kinds(each)) == one_short for each in range(FAMILIES))


def find(state: State, seat: int, wanted: Callable[[str], bool]) -> Find | None:
    table, legal = state.position, state.legal_actions(seat)
    if len(legal) < 2 or not _matters(table):
        return None
    seen = state.observe(seat)
    prover = Prover(seen)
    answers = prover.right(table)
    if not 0 < len(answers) <= max(1, min(2, (len(legal) - 1) // 2)):
        return None
    move = reasons.for_move(table, seen, answers)
    ending = move and reasons.for_ending(table, seen, prover, answers[-1])
    if not ending or not wanted(idea := f"{move['key']} {ending['key']}"):
        return None
    cards = reasons.for_hidden_cards(table, seen, prover, answers)
    if cards is None:
        return None
    others = [state.game.action_text(action) for action in legal if action not in answers]
    return Find(
        state,
        seat,
        table.turn,
        prover,
        reasons.goal(table),
        [move, *cards, ending, *[say("also")] * (len(answers) - 1)],
        answers[-1],
        idea,
        {"players": table.players},
        _likeness(table, len(legal), cards),
        lambda: not brute_force.never_beaten(state, seat, _DEALS, table.turn, others),
        least_grade=1 if len(legal) > 2 or answers[0] in _ONE_OF_TWO else 2,
    )


def _likeness(table: Table, choices: int, cards: list[Reason]) -> Hashable:
    """An even guess solves a choice of two, so an idea gets only one such."""
    war = table.war
    return choices > 2 and (choices, war.round, len(war.families), *(e["key"] for e in cards))


def _matters(table: Table) -> bool:
    """A quick sieve: whether, in the deal that it really is, some actions win and some do not."""
    seat, budget = table.actor, iter(range(_SIEVE))

    def wins(before: Table, action: int) -> bool:
        if next(budget, None) is None:
            raise OutOfBudget
        now = after(before, before.actor, action)
        if now.war is phases.PEACE:
            return now.share(seat) == 1
        results = (wins(now, each) for each in reversed(now.legal(now.actor)))
        return any(results) if now.actor == seat else all(results)

    return len({wins(table, action) for action in table.legal(seat)}) == 2


def check(puzzle: Puzzle, deals: int = 40) -> None:
    """By brute force with the cards face up, in deals that the engine's own sampler makes."""
    seat, turn = puzzle.seat, puzzle.last_turn
    for state, right in brute_force.questions(puzzle):
        if right:
            unbeaten = brute_force.never_beaten(state, seat, deals, turn, list(right))
            assert unbeaten == set(right), puzzle.id
        else:
            assert state.returns()[seat] == 1, puzzle.id
            assert state.position.turn == turn, puzzle.id
    start = puzzle.record.replay()
    others = {start.game.action_text(a) for a in start.legal_actions(seat)} - set(puzzle.answers)
    assert not brute_force.never_beaten(start, seat, _DEALS, turn, sorted(others)), puzzle.id
