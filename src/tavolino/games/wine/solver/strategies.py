"""A strategy and its shares for every standing: found backwards, saved and loaded."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from tavolino.games.wine.solver import packing
from tavolino.games.wine.solver.anneal import anneal
from tavolino.games.wine.solver.duel import duel
from tavolino.games.wine.solver.round import paths, prospects
from tavolino.games.wine.solver.standings import Array, Standing, WineRules, payoffs

SHIPPED = Path(__file__).with_name("tables")
SHIPPED_RULES = WineRules(players=6)
BATCH_PATHS = 100_000
"""Rounds are worked in batches of about this many paths, which bounds the memory."""

# By living players: the solver's tolerance, and the bits that are kept of each chance.
PRECISION = {3: (2e-8, 28), 4: (2e-8, 28), 5: (1e-7, 20), 6: (1e-6, 16)}


class StrategyTable:
    """Two living players need no entry: they are worked out exactly, on demand."""

    def __init__(self) -> None:
        self._rounds: dict[Standing, tuple[packing.Codes, Array]] = {}

    def __contains__(self, standing: Standing) -> bool:
        return len(standing) == 2 or standing in self._rounds

    def copy(self) -> "StrategyTable":
        twin = StrategyTable()
        twin._rounds.update(self._rounds)
        return twin

    def strategy(self, standings: Sequence[Standing]) -> Array:
        if len(standings[0]) == 2:
            return np.stack([duel(standing).strategy for standing in standings], axis=-1)
        codes = np.stack([self._rounds[standing][0] for standing in standings], axis=-1)
        return packing.unpack(codes, len(standings[0]))

    def shares(self, standing: Standing) -> Array:
        """Each place's chance to win, before the serve."""
        return duel(standing).shares if len(standing) == 2 else self._rounds[standing][1]

    def complete(
        self, layers: Iterable[list[Standing]], advance: Callable[[int], None] = lambda rounds: None
    ) -> None:
        """Solve every round that is missing, the latest first."""
        for layer in layers:
            missing = [standing for standing in layer if standing not in self]
            advance(len(layer) - len(missing))
            for batch in batches(missing):
                self._solve(batch, advance)

    def _solve(self, standings: Sequence[Standing], advance: Callable[[int], None]) -> None:
        living = len(standings[0])
        tolerance, bits = PRECISION[living]
        after = payoffs(standings, self.shares)
        strategy = anneal(after, tolerance=tolerance, advance=advance).strategy
        codes = packing.pack(strategy, after, bits)
        # Earlier rounds build on what is kept, so that rounding errors do not pile up.
        shares = prospects(packing.unpack(codes, living), after)[0].astype(np.float32)
        self._enter(standings, codes, shares.astype(float))

    def _enter(self, standings: Sequence[Standing], codes: packing.Codes, shares: Array) -> None:
        for column, standing in enumerate(standings):
            self._rounds[standing] = codes[..., column], shares[:, column]

    def save(self, folder: Path) -> None:
        """Write a file for each number of living players, so that small games load little."""
        for living in {len(standing) for standing in self._rounds}:
            standings = sorted(standing for standing in self._rounds if len(standing) == living)
            codes, shares = zip(*(self._rounds[standing] for standing in standings), strict=True)
            np.savez_compressed(
                folder / file_name(living),
                standings=np.array(standings, dtype=np.uint8),
                codes=packing.to_planes(np.stack(codes, axis=-1)),
                shares=np.stack(shares, axis=-1).astype(np.float32),
            )

    def load(self, file: Path) -> None:
        with np.load(file) as saved:
            standings = [tuple(map(tuple, scores)) for scores in saved["standings"].tolist()]
            codes = packing.from_planes(saved["codes"])
            self._enter(standings, codes, saved["shares"].astype(float))


def batches(standings: Sequence[Standing]) -> list[Sequence[Standing]]:
    size = BATCH_PATHS // len(paths(len(standings[0]))) if standings else 1
    return [standings[start : start + size] for start in range(0, len(standings), size)]


def file_name(living: int) -> str:
    return f"living-{living}.npz"


@cache
def shipped(players: int) -> StrategyTable:
    """The package's rounds for up to this many players. Add only to a copy."""
    if players == 2:
        return StrategyTable()
    table = shipped(players - 1).copy()
    table.load(SHIPPED / file_name(players))
    return table
