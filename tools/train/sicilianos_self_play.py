"""Games that teach Sicilianos' level8: positions with their outcomes, and pairs of actions.

At some decisions the game forks. A second action is played out to the end of the turn, on the same
cards and dice, and the value network says which of the two did better, and by how much.
"""

import random
from collections import defaultdict
from typing import NamedTuple

import numpy as np

import tavolino
from tavolino.core.position import NOBODY
from tavolino.games.sicilianos.bots.level8.batched_playouts import (
    BEGINNER,
    LEARNED,
    OLD_HAND,
    Playout,
    shares,
    softmax,
)
from tavolino.games.sicilianos.rules.cards import FAMILIES

PLAYERS = [4, 4, 4, 4, 4, 3, 5, 6]
TURN_LIMITS = [1000] * 27 + [20, 40, 60]
HABIT_SHARES = [0, 0, 0, 0.3, 0.3, 1]  # of the seats but one that do not follow the policy
FORKS = 0.25  # the share of decisions
KEPT = 0.4  # the share of positions, since one turn's is much like the next one's
EXPLORATION = 0.04  # added to each action's chance of being the second


class Pairs(NamedTuple):
    contexts: np.ndarray
    rows: np.ndarray  # [pair, 2, input]
    gaps: np.ndarray  # the first action's value less the second's
    phases: np.ndarray


class Positions(NamedTuple):
    contexts: np.ndarray
    rows: np.ndarray  # [position, seat, input]
    targets: np.ndarray


class Fork(NamedTuple):
    main: Playout
    other: Playout
    seat: int
    phase: int


class SelfPlay:
    def __init__(self, batched_playouts, games, seed):
        self.batched_playouts = batched_playouts
        self.random = random.Random(seed)
        tables = {
            (players, limit): tavolino.load("sicilianos", players=players, turn_limit=limit)
            for players in PLAYERS
            for limit in set(TURN_LIMITS)
        }
        self.games = [
            self._begin(tables[PLAYERS[at % len(PLAYERS)], self.random.choice(TURN_LIMITS)])
            for at in range(games)
        ]
        self.games.sort(key=lambda game: game.table.players)
        self.contexts, self.rows, self.gaps, self.phases = [], [], [], []
        self.turns = []  # each is the games that reached it, their inputs, and their values
        live = self.games
        while live:
            live = self._play_turn(live, len(self.turns) + 1)

    def pairs(self):
        inputs = np.concatenate(self.contexts), np.concatenate(self.rows)
        return Pairs(*inputs, np.array(self.gaps, np.float32), np.array(self.phases))

    def positions(self, foresight, random):
        """By the number of players, with TD(λ) targets. `foresight` is λ, from turn to turn."""
        later = np.zeros((len(self.games), max(PLAYERS)), np.float32)
        for at, game in enumerate(self.games):
            later[at, : game.table.players] = shares([game], [])[0]
        places = {game: at for at, game in enumerate(self.games)}
        found = defaultdict(list)
        for games, contexts, rows, values in reversed(self.turns):
            at = np.array([places[game] for game in games], int)
            sizes = np.array([game.table.players for game in games], int)
            for players in sorted(set(sizes.tolist())):
                these, their_rows = sizes == players, np.repeat(sizes == players, sizes)
                targets = later[at[these], :players]
                judged = values[their_rows].reshape(-1, players)
                later[at[these], :players] = judged + foresight * (targets - judged)
                inputs = contexts[these], rows[their_rows].reshape(len(targets), players, -1)
                kept = random.random(len(targets)) < KEPT
                found[players].append([each[kept] for each in (*inputs, targets)])
        return {
            players: Positions(*map(np.concatenate, zip(*parts, strict=True)))
            for players, parts in found.items()
        }

    def against_habits(self):
        """The policy's shares of the win, times the players, in the games where it stood alone."""
        return [
            game.table.share(game.styles.index(LEARNED)) * game.table.players
            for game in self.games
            if game.styles.count(LEARNED) == 1
        ]

    def _begin(self, game):
        share = self.random.choice(HABIT_SHARES)
        habits = self.random.choice([[OLD_HAND], [OLD_HAND, BEGINNER]])
        styles = [
            self.random.choice(habits) if self.random.random() < share else LEARNED
            for _ in range(game.players)
        ]
        styles[self.random.randrange(game.players)] = LEARNED
        return Playout(game.start(), [0] * FAMILIES, styles, self.random.getrandbits(32))

    def _play_turn(self, live, turn):
        """Up to the start of `turn`. Gives the games that go on."""
        batched_playouts, forks = self.batched_playouts, []
        waiting, others = batched_playouts.advance(live, turn), []
        while waiting or others:
            batch = batched_playouts.decisions(waiting + others)
            scores = batch.scores(batched_playouts.policy)
            new = self._fork(waiting, batch, scores)
            batched_playouts.follow(waiting + others, scores)
            forks += new
            waiting = batched_playouts.advance(waiting, turn)
            others = batched_playouts.advance(others + [fork.other for fork in new], turn)

        batch = batched_playouts.positions(live)
        judged = dict(zip(live, shares(live, batch.scores(batched_playouts.value)), strict=True))
        for fork, other in zip(
            forks, batched_playouts.judge([f.other for f in forks]), strict=True
        ):
            self.gaps.append(judged[fork.main][fork.seat] - other[fork.seat])
            self.phases.append(fork.phase)
        live = [game for game in live if game.table.actor != NOBODY]
        if live:
            values = np.array([share for game in live for share in judged[game]], np.float32)
            self.turns.append((live, *batch.arrays(), values))
        return live

    def _fork(self, waiting, batch, scores):
        forks, starts, rows = [], np.cumsum([0, *batch.sizes]).tolist(), []
        chosen = [at for at in range(len(waiting)) if self.random.random() < FORKS]
        for at in chosen:
            main, start = waiting[at], starts[at]
            first, score = main.pick(scores, start), scores[start : starts[at + 1]]
            score[first] = -np.inf
            odds = [chance + EXPLORATION for chance in softmax(score, 2.0)]
            odds[first] = 0.0
            (second,) = self.random.choices(range(len(odds)), odds)
            rows.append((start + first, start + second))
            other = main.after(main.legal[second])
            forks.append(Fork(main, other, main.table.actor, main.table.phase))
        if forks:
            contexts, every_row = batch.arrays()
            self.contexts.append(contexts[chosen])
            self.rows.append(every_row[np.array(rows)])
        return forks
