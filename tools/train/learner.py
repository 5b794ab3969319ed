"""The sixteen-unit network of `medium` and `hard` in NumPy, with gradients."""

import numpy as np
import optax

from tavolino.bots.search.network import UNITS
from tools.train import files
from tools.train.training import descent

BATCH = 256
ADAM = optax.inject_hyperparams(optax.adamw)(0.0, b2=0.998, eps=1e-5, weight_decay=0.02)
_descend = descent(ADAM)


class Learner:
    """Inputs are [position, seat, feature]. A lone seat is judged against even odds."""

    def __init__(self, game, features, random, afresh):
        self.game = game
        self.random = random
        fresh = random.normal(0, 0.1, (features + 1, UNITS))
        self.rows = np.array(fresh if afresh else files.read(game, "network"), np.float32)
        self.moments = ADAM.init(self.rows)

    def shares(self, inputs):
        return self._forward(inputs)[1]

    def learn(self, tables, rate):
        """One pass over some (inputs, targets). Returns the root mean square error."""
        batches = [
            (inputs, targets, chosen)
            for inputs, targets in tables
            for chosen in np.array_split(
                self.random.permutation(len(inputs)), 1 + len(inputs) // BATCH
            )
        ]
        errors = []
        for index in self.random.permutation(len(batches)):
            inputs, targets, chosen = batches[index]
            errors.append(self._step(inputs[chosen], targets[chosen], rate))
        return float(np.sqrt(np.mean(errors)))

    def save(self):
        files.write_rows(self.game, self.rows.tolist())

    def _forward(self, inputs):
        units = np.maximum(inputs.reshape(-1, inputs.shape[2]) @ self.rows[:-1], 0)
        odds = np.exp(np.clip(units @ self.rows[-1], -30, 30)).reshape(inputs.shape[:2])
        return units, odds / (odds.sum(axis=1, keepdims=True) + (odds.shape[1] == 1))

    def _step(self, inputs, targets, rate):
        """Adam on the cross-entropy."""
        units, shares = self._forward(inputs)
        errors = (shares - targets).reshape(-1, 1).astype(np.float32)
        inward = inputs.reshape(len(units), -1).T @ (errors * self.rows[-1] * (units > 0))
        gradient = np.vstack([inward, errors.T @ units]) / len(inputs)
        self.moments.hyperparams["learning_rate"] = np.float32(rate)
        rows, self.moments = _descend(self.rows, self.moments, gradient)
        self.rows = np.asarray(rows)
        return np.mean(errors**2)
