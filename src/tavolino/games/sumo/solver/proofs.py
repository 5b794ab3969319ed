"""Exact endgames, sealed bids included.

A seat's true share is at least what it can make sure of within some turns, and at most what its
rival leaves it. Where the two meet, the position is solved.
"""

from mypy_extensions import i64

from tavolino.bots.search.matrix import solve
from tavolino.core.errors import OutOfBudget
from tavolino.games.sumo.rules.board import BID
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.solver.alpha_beta import (
    TOLERANCE,
    AlphaBeta,
    Bounds,
    Budget,
    cell_of,
)


class Proof:
    """Bounds on one seat's share under best play. They hold for the whole game, however long."""

    def __init__(self) -> None:
        self.value = Bounds(0.0, 1.0)
        self.actions: dict[int, Bounds] = {}  # a bid's are against the best answer to it
        self.policy: dict[int, float] = {}  # a mix that makes sure of `value.lower`
        # In a battle: the rival's mix that holds this seat to `value.upper`, and each pair of
        # bids, this seat's first.
        self.rival_policy: dict[int, float] = {}
        self.cells: dict[tuple[int, int], Bounds] = {}
        self.turns = 0  # the horizon that was searched in full
        self.positions = 0  # how much of the budget that took


def prove(
    position: SumoPosition, seat: i64, turns: i64, budget: i64, every_action: bool = True
) -> Proof:
    """Look one turn further at a time, up to `turns` with this one, or `budget` positions.

    `seat` must be to act, with no bid in. Without `every_action`, it stops once the position's own
    value is exact.
    """
    proof, left = Proof(), Budget(budget)
    choices = _choices(position, seat, proof)
    _conclude(position, seat, proof)
    try:
        for last_turn in range(position.turn, position.turn + turns):
            own = AlphaBeta(position, seat, last_turn, left)
            rival = AlphaBeta(position, 1 - seat, last_turn, left)
            for choice, bounds in choices.items():
                if not bounds.exact:
                    bounds.lower = max(bounds.lower, own.after(position, choice, 0.0, 1.0))
                if not bounds.exact:
                    bounds.upper = min(bounds.upper, 1.0 - rival.after(position, choice, 0.0, 1.0))
            proof.turns += 1
            _conclude(position, seat, proof)
            if all(bounds.exact for bounds in choices.values()):
                break
            if proof.value.exact and not every_action:
                break
    except OutOfBudget:
        _conclude(position, seat, proof)
    proof.positions = budget - max(left.left, i64(0))
    return proof


def _choices(position: SumoPosition, seat: i64, proof: Proof) -> dict[int, Bounds]:
    """The proof's steps or cells, by their number for `follow`."""
    if position.attack is None:
        proof.actions = {action: Bounds(0.0, 1.0) for action in position.legal(seat)}
        return proof.actions
    choices: dict[int, Bounds] = {}
    for bid in position.legal(seat):
        for answer in position.legal(1 - seat):
            cell = cell_of(position, seat, bid - BID, answer - BID)
            choices[cell] = proof.cells[bid, answer] = Bounds(0.0, 1.0)
    return choices


def _conclude(position: SumoPosition, seat: i64, proof: Proof) -> None:
    if position.attack is None:
        _conclude_steps(proof)
    else:
        _conclude_bids(position.legal(seat), position.legal(1 - seat), proof)


def _conclude_steps(proof: Proof) -> None:
    """A step found sooner stays the policy, since it wins sooner."""
    lower = max([bounds.lower for bounds in proof.actions.values()])
    if lower > proof.value.lower + TOLERANCE or not proof.policy:
        best = [step for step, bounds in proof.actions.items() if bounds.lower > lower - TOLERANCE]
        proof.policy = dict.fromkeys(best, 1 / len(best))
    proof.value = Bounds(lower, max([bounds.upper for bounds in proof.actions.values()]))


def _conclude_bids(bids: list[int], answers: list[int], proof: Proof) -> None:
    cells = list(proof.cells.values())
    worst = solve([cell.lower for cell in cells], len(bids), len(answers))
    best = solve([cell.upper for cell in cells], len(bids), len(answers))
    if worst.value > proof.value.lower + TOLERANCE or not proof.policy:
        proof.policy = _bids_in(worst.rows)
    proof.rival_policy = _bids_in(best.columns)
    proof.value = Bounds(worst.value, best.value)
    for bid in bids:
        row = [proof.cells[bid, answer] for answer in answers]
        proof.actions[bid] = Bounds(min([c.lower for c in row]), min([c.upper for c in row]))


def _bids_in(mix: list[float]) -> dict[int, float]:
    return {BID + stones: chance for stones, chance in enumerate(mix) if chance > 0.0}
