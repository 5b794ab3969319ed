"""`level8`'s network: one layer of 64 units, whose sum over the coins is kept up to date."""

from typing import Any, Final

from mypy_extensions import i64

from tavolino.bots.search.network import exp
from tavolino.games.sumo.bots.nnue.accumulator import LANE_BITS, ONE, Accumulator, zeros
from tavolino.games.sumo.bots.nnue.features import FeatureNames
from tavolino.games.sumo.bots.nnue.inputs import INPUTS, Sink, add_coins, add_situation, head_of
from tavolino.games.sumo.bots.small_net import VALUE_MARGIN
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.solver.terrain import terrain_of

_NOTHING: Final = zeros()
_SHIFTS: Final = [1 << (LANE_BITS * lane) for lane in range(4)]


class Model:
    """The learned numbers, from the arrays that `python -m tools.train sumo_level8` writes."""

    def __init__(self, arrays: Any) -> None:
        self.features = dict(zip(arrays["names"].tolist(), _packed(arrays["traits"]), strict=True))
        self.heads = _packed(arrays["heads"])
        self.biases = [bias / ONE for bias in arrays["biases"].tolist()]


def _packed(rows: Any) -> list[Accumulator]:
    return [Accumulator(words) for words in (rows.reshape(len(rows), -1, 4) @ _SHIFTS).tolist()]


class InputWeights:
    """For one game and mover, each worked out when first needed. Searches share it."""

    def __init__(self, model: Model, game: Sumo, mover: int) -> None:
        self.model = model
        self.features = FeatureNames(game, mover)
        self.rows: list[Accumulator | None] = [None] * INPUTS

    def work_out(self, number: i64) -> Accumulator:
        row = zeros()
        for name in self.features.of(number):
            if name in self.model.features:
                row.add(self.model.features[name])
        self.rows[number] = row
        return row


class _Sum(Sink):
    def __init__(self, weights: InputWeights) -> None:
        self.weights = weights
        self.lanes = zeros()

    def add(self, number: i64) -> None:
        row = self.weights.rows[number]
        self.lanes.add(self.weights.work_out(number) if row is None else row)


class _Running:
    """The sum over the coins that last stood still, for positions with one seat to move."""

    def __init__(self, weights: InputWeights) -> None:
        self.own: i64 = 0
        self.rival: i64 = 0
        self.still = _Sum(weights)
        self.scratch = _Sum(weights)


class Evaluator:
    def __init__(self, weights: list[InputWeights]) -> None:
        """`weights` has an entry for each seat."""
        self.model = weights[0].model
        self.terrain = terrain_of(weights[0].features.board)
        self.running = [_Running(each) for each in weights]

    def share(self, position: SumoPosition, moving: i64 = 0) -> float:
        """The mover's expected share. It is quickest if only the coins in `moving` differ from
        those of the last position that it was asked about."""
        own, rival = position.mover.coins, position.rival.coins
        running = self.running[position.mover.seat]
        if running.own != own & ~moving or running.rival != rival & ~moving:
            self._catch_up(running, own & ~moving, rival & ~moving)
        total = running.scratch
        total.lanes.copy_from(running.still.lanes)
        add_coins(total, self.terrain, own, rival, own & moving, rival & moving)
        add_situation(total, self.terrain, position)
        head = head_of(position)
        odds = exp(total.lanes.fire(self.model.heads[head]) + self.model.biases[head])
        return VALUE_MARGIN + (1.0 - 2.0 * VALUE_MARGIN) * odds / (1.0 + odds)

    def _catch_up(self, running: _Running, own: i64, rival: i64) -> None:
        gone, still = running.scratch, running.still
        gone.lanes.copy_from(_NOTHING)
        add_coins(
            gone,
            self.terrain,
            running.own,
            running.rival,
            running.own & ~own,
            running.rival & ~rival,
        )
        still.lanes.subtract(gone.lanes)
        add_coins(still, self.terrain, own, rival, own & ~running.own, rival & ~running.rival)
        running.own, running.rival = own, rival
