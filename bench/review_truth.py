"""Decisions whose best moves and blunders are known, by methods that the coach does not use."""

from collections.abc import Iterator
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

import tavolino
from tavolino import CHANCE, Observation, Record, State
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver.alpha_beta import TOLERANCE, steps_to_win
from tavolino.games.sumo.solver.forced_wins import sure_wins
from tavolino.games.sumo.solver.proofs import prove
from tavolino.games.sumo.solver.terrain import terrain_of

BLUNDER = 0.25  # of a win
WINE_BLUNDER = 0.05  # one round of Wine never puts as much at stake
_EXAMINED: set[str] = set()  # several endings of one game share many decisions


class Solved(NamedTuple):
    step: int
    kind: str
    best: list[int]
    blunders: list[int]


def decisions(record: Record, start: int = 0) -> Iterator[tuple[int, int, State]]:
    state = record.game.new_state()
    for step, (seat, action) in enumerate(record.actions):
        if step >= start and seat != CHANCE and len(state.legal_actions(seat)) > 1:
            yield step, seat, state
        state.apply(seat, action)


def after(state: State, seat: int, action: int) -> State:
    played = state.clone()
    played.apply(seat, action)
    return played


def sumo(record: Record) -> Iterator[Solved]:
    """By the exact solver, up to five turns ahead. A win in this turn beats a later one."""
    for step, seat, state in decisions(record, len(record.actions) - 14):
        position = position_before_bids(state.observe(seat))
        if min(steps_to_win(position, each, terrain_of(position.board)) for each in (0, 1)) > 5:
            continue
        proof = prove(position, seat, 5, 60_000)
        if not proof.value.exact:
            continue
        value = proof.value.lower
        best = [a for a, each in proof.actions.items() if each.lower > value - TOLERANCE]
        most = {action: bounds.upper for action, bounds in proof.actions.items()}
        soon = prove(position, seat, 2, 60_000, every_action=False).value.exact
        kind = "a step, settled within two turns" if soon else "a step, settled later"
        if proof.cells:
            kind = "a bid"
            if value < 1 - TOLERANCE:  # so the rival has a mix that matters
                kind, answers = "a bid in a mix", proof.rival_policy.items()
                most = {b: sum(p * proof.cells[b, a].upper for a, p in answers) for b in most}
        blunders = [action for action, upper in most.items() if upper <= value - BLUNDER]
        if blunders or (len(proof.policy) > 1 and kind == "a bid in a mix"):
            yield Solved(
                step, kind, sorted(sure_wins(position, seat) or {*best, *proof.policy}), blunders
            )


def sicilianos(record: Record) -> Iterator[Solved]:
    """By playing the last war out in every way, in each of 60 deals that fit what the seat saw."""
    last_turn = record.replay().observe(None).view["turn"]
    for step, seat, state in decisions(record, len(record.actions) - 10):
        seen = state.observe(seat)
        if seen.view["turn"] < last_turn or seen.view["phase"] == "turn":
            continue
        if seen.key in _EXAMINED:
            continue
        _EXAMINED.add(seen.key)
        # Most decisions have no blunder, and a few deals show that.
        with suppress(_TooLong):
            if _in_deals(seen, step, range(4)) and (solved := _in_deals(seen, step, range(4, 64))):
                yield solved


def _in_deals(seen: Observation, step: int, seeds: range) -> Solved | None:
    deals = [seen.sample(seed) for seed in seeds]
    war = _War(seen.seat, seen.view["turn"], 200 * len(deals))
    most = {action: war.most(deals, action) for action in seen.legal_actions}
    if min(most.values()) > 1 - BLUNDER:
        return None
    least = {action: war.least(deals, action) for action in seen.legal_actions}
    value = max(least.values())
    best = [a for a in least if all(least[a] >= most[b] for b in most if b != a)]
    blunders = [action for action, upper in most.items() if upper <= value - BLUNDER]
    kind = "a sure win" if value == 1 else "a gamble"
    return Solved(step, kind, best, blunders) if blunders else None


class _TooLong(Exception):
    pass


class _War:
    """Bounds on a seat's share that suppose nothing about how its rivals play."""

    def __init__(self, seat: int, turn: int, budget: int) -> None:
        self.seat, self.turn, self.budget = seat, turn, budget

    def least(self, deals: list[State], action: int) -> float:
        """All are against it, and it goes on blindly: always its first action, or its last."""
        starts = [after(deal, self.seat, action) for deal in deals]
        return max(fmean(self._share(each, 0.0, habit) for each in starts) for habit in (0, -1))

    def most(self, deals: list[State], action: int) -> float:
        """All help it, it sees every card, and a game that goes on counts as won."""
        return fmean(self._share(after(deal, self.seat, action), 1.0, None) for deal in deals)

    def _share(self, state: State, extreme: float, habit: int | None) -> float:
        self.budget -= 1
        if self.budget < 0:
            raise _TooLong
        if state.is_over():
            return state.returns()[self.seat]
        if state.position.turn > self.turn:
            return extreme
        (actor,) = state.actors()
        actions, shares = state.legal_actions(actor), []
        for action in [actions[habit]] if actor == self.seat and habit is not None else actions:
            shares.append(self._share(after(state, actor, action), extreme, habit))
            if shares[-1] == extreme:
                break
        return max(shares) if extreme else min(shares)


class Wine:
    """Against `hard`, by walking the real engine to the end of the game, with Bayes' rule."""

    def __init__(self) -> None:
        self._rounds: dict[str, list[float]] = {}

    def __call__(self, record: Record) -> Iterator[Solved]:
        self._hard = tavolino.make_bot("hard", record.game)
        for step, seat, state in decisions(record):
            worlds = self._worlds(record, step, seat)
            total = sum(weight for weight, _ in worlds)
            if total < 0.01:  # good players never get here, so no belief is the true one
                continue
            values = {
                action: sum(w * self._shares(after(each, seat, action))[seat] for w, each in worlds)
                / total
                for action in state.legal_actions(seat)
            }
            top = max(values.values())
            if blunders := [action for action in values if values[action] <= top - WINE_BLUNDER]:
                best = [action for action in values if values[action] > top - 0.001]
                yield Solved(step, state.observe(seat).view["phase"], best, blunders)

    def _worlds(self, record: Record, step: int, seat: int) -> list[tuple[float, State]]:
        game, state = record.game, record.replay(step)
        if state.observe(seat).view["phase"] != "decide":
            return [(1.0, state)]
        texts = [game.action_text(action) for _, action in record.actions[:step]]
        served = max(at for at, text in enumerate(texts) if text.startswith("serve"))
        worlds = []
        for goblet in ("safe", "poisoned"):
            world, weight = record.replay(served), 1.0
            for text in [f"serve {goblet} {texts[served].split()[-1]}", *texts[served + 1 :]]:
                (actor,), action = world.actors(), game.parse_action(text)
                weight *= self._hard.policy(world.observe(actor)).get(action, 0.0)
                world.apply(actor, action)
            worlds.append((weight, world))
        return worlds

    def _shares(self, state: State) -> list[float]:
        if state.is_over():
            return state.returns()
        (actor,) = state.actors()
        seen = state.observe(actor)
        scores = repr((actor, seen.view["seats"])) if seen.view["phase"] == "serve" else None
        if scores in self._rounds:
            return self._rounds[scores]
        weighted = [
            [chance * share for share in self._shares(after(state, actor, action))]
            for action, chance in self._hard.policy(seen).items()
            if chance > 1e-6
        ]
        shares = [sum(each) for each in zip(*weighted, strict=True)]
        if scores:
            self._rounds[scores] = shares
        return shares
