"""Ask somebody's bot for its mixes, in a worker."""

import math
import time
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from tavolino.bots.own.names import make_named_bot
from tavolino.bots.own.turns import ask, failure, legal_answer
from tavolino.core.errors import TavolinoError, quoted
from tavolino.core.game import Game, State
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tavolino.games.wine.solver.round import DRINK, Path, paths
from tavolino.games.wine.solver.standings import GOBLETS, Array, WineRules
from tavolino.games.wine.solver.starts import MEMORIES, Start, every_start, first_starts
from tavolino.workers import report

SAMPLE_DECISIONS = 4000
_ASKINGS = 20  # a bot that tosses a fair coin gives one answer throughout once in half a million
_TOLERANCE = 1e-4  # wide enough for single precision
_SECONDS_BETWEEN_REPORTS = 0.05

Mix = dict[int, float]


class _Asked:
    """One instance of the bot. Without a `policy`, its one action is its mix."""

    def __init__(self, game: Game, name: str, seed: int) -> None:
        report(name)
        self.name, self.bot = name, make_named_bot(name, game, seed)
        self.policy = getattr(self.bot, "policy", None)
        self._reported = 0.0

    def act(self, state: State) -> int:
        [seat] = state.actors()
        return legal_answer(ask(self.bot.act, self.name, state, seat), self.name, state, seat)

    def mix(self, state: State) -> Mix:
        if time.monotonic() - self._reported > _SECONDS_BETWEEN_REPORTS:
            report(self.name)
            self._reported = time.monotonic()
        [seat] = state.actors()
        if len(legal := state.legal_actions(seat)) == 1:
            return {legal[0]: 1.0}
        if self.policy is None:
            return {self.act(state): 1.0}
        told = ask(self.policy, self.name, state, seat)
        try:
            chances = [(action, float(chance)) for action, chance in told.items() if chance]
        except (AttributeError, TypeError, ValueError):
            chances = []
        total = sum(chance for _, chance in chances)
        if not math.isclose(total, 1, abs_tol=_TOLERANCE) or min(c for _, c in chances) < 0:
            raise failure("bot_policy_shape", self.name, state, seat, {})
        mix = dict.fromkeys(legal, 0.0)
        for action, chance in chances:
            mix[legal_answer(action, self.name, state, seat)] += chance / total
        return mix


def strategies(game: Game, name: str, starts: Sequence[Start]) -> Array:
    """The bot's play in these rounds, as a strategy in the solver's form."""
    bot, rows = _Asked(game, name, 0), paths(len(starts[0].seats))
    found = np.zeros((len(rows), 3, len(starts)))
    for column, start in enumerate(starts):
        state = start.replayed(game)
        for goblet in range(len(GOBLETS)):
            for path, kind, chance in _chances(bot, state, start.seats, (), goblet):
                found[rows[path], kind, column] = chance
    return found


def _chances(
    bot: _Asked, state: State, seats: Sequence[int], path: Path, goblet: int
) -> Iterator[tuple[Path, int, float]]:
    """A strategy's cells from here on, where the last of `path` is about to hand the goblet on."""
    game, mix = state.game, bot.mix(state)
    drink, peek = game.parse_action("drink"), game.parse_action("peek")
    verb = "pass" if path else f"serve {GOBLETS[goblet]}"
    for place in set(range(1, len(seats))) - set(path):
        onward, held = (*path, place), state.clone()
        action = game.parse_action(f"{verb} {seats[place]}")
        held.apply(state.actors()[0], action)
        yield onward, goblet, mix.get(action, 0.0)
        if goblet == 0:  # the holder sees the same with either
            yield onward, DRINK, bot.mix(held).get(drink, 0.0)
        if len(onward) < len(seats) - 1:
            held.apply(seats[place], peek)
            yield from _chances(bot, held, seats, onward, goblet)


class _Decision(NamedTuple):
    start: Start
    moves: list[int]  # this round's so far
    mix: Mix


def least_memory(game: Game, name: str, memories: list[str]) -> tuple[str | None, int]:
    """The first of these that fits the bot's play in sample games, and on how many decisions."""
    rules, bot = WineRules(**game.options), _Asked(game, name, 0)
    sample = list(_sample(game, name))
    for memory in memories:
        key = MEMORIES[memory]
        asked = {key(start): start for start in every_start(rules, memory, partial(report, name))}
        if all(_agrees(bot, game, each, asked[key(each.start)]) for each in sample):
            return memory, len(sample)
    return None, len(sample)


def _sample(game: Game, name: str) -> Iterator[_Decision]:
    """Games as the lab plays them, with an instance for each seat, but with random moves too."""
    rng, made = Rng(0), 0
    while made < SAMPLE_DECISIONS:
        bots = [_Asked(game, name, rng.word()) for _ in range(game.players)]
        state, randomness = game.new_state(), rng.pick([0.0, 0.3, 1.0])
        play_chance(state, rng)
        start = first_starts(WineRules(**game.options))[state.actors()[0]]
        moves: list[int] = []
        while not state.is_over():
            [seat] = state.actors()
            mix, action = _decision(bots[seat], state, again=made < 50)
            if len(legal := state.legal_actions(seat)) > 1:
                made += 1
                yield _Decision(start, moves, mix)
            action = rng.pick(legal) if rng.random() < randomness else action
            state.apply(seat, action)
            moves = [*moves, action]
            if game.action_text(action) == "drink":
                goblet = GOBLETS.index(game.action_text(moves[0]).split()[1])
                start, moves = start.after(start.seats.index(seat), goblet), []


def _decision(bot: _Asked, state: State, again: bool) -> tuple[Mix, int]:
    mix = bot.mix(state)
    actions = [bot.act(state) for _ in range(_ASKINGS if again else 1)]
    for action in actions:
        if not mix.get(action) and bot.policy is None:
            raise TavolinoError("bot_needs_policy", {"bot": quoted(bot.name)})
        if not mix.get(action):
            params = {"value": quoted(state.game.action_text(action))}
            raise failure("bot_policy_differs", bot.name, state, state.actors()[0], params)
    return mix, actions[0]


def _agrees(bot: _Asked, game: Game, decision: _Decision, asked: Start) -> bool:
    """Whether the bot plays the same in the round that is asked about in this one's stead."""
    seat_there = dict(zip(decision.start.seats, asked.seats, strict=True))

    def there(action: int) -> int:
        verb, _, seat = game.action_text(action).rpartition(" ")
        return game.parse_action(f"{verb} {seat_there[int(seat)]}") if verb else action

    state = asked.replayed(game)
    for move in decision.moves:
        state.apply(state.actors()[0], there(move))
    mix = bot.mix(state)
    return all(abs(mix.get(there(a), 0) - p) <= _TOLERANCE for a, p in decision.mix.items())
