"""Bots at a table, and their choices in the rules' own words. Run, it prints a fingerprint."""

import hashlib

import tavolino
from tavolino.bots import appraise
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng


def play(game, levels, seed, effort=8):
    """Yield (state, bot, observation) before each decision of one game."""
    rng, state = Rng(seed), game.new_state()
    bots = [
        tavolino.make_bot(levels[seat % len(levels)], game, seed=rng.word(), effort=effort)
        for seat in range(game.players)
    ]
    play_chance(state, rng)
    while not state.is_over():
        seat = rng.pick(list(state.actors()))
        seen = state.observe(seat)
        yield state, bots[seat], seen
        state.apply(seat, bots[seat].act(seen))
        play_chance(state, rng)


def history(game, levels, seed, effort=8):
    *_, (state, _, _) = play(game, levels, seed, effort)
    return state.history()


def mix(script, level, seat=None, effort=None):
    seen = script.state.observe(script.actor if seat is None else seat)
    policy = tavolino.make_bot(level, script.game, seed=1, effort=effort).policy(seen)
    return {script.game.action_text(action): chance for action, chance in policy.items()}


def choices(script, level="easy", seat=None, effort=None):
    return set(mix(script, level, seat, effort))


def fingerprint():
    """Every action of some seeded games, and the search's values to their last bit."""
    traces = []
    for name, options in [
        ("sumo", {"board": "hexagon", "turn_limit": 16}),
        ("sicilianos", {"turn_limit": 24}),
    ]:
        for state, _, seen in play(tavolino.load(name, **options), ["hard", "easy"], 7, 12):
            if state.steps % 5 == 0:
                traces.append(appraise(seen, 30))
        traces.append(state.history())
    traces.append(history(tavolino.load("wine", players=3), ["hard", "medium", "easy"], 7))
    return hashlib.sha256(repr(traces).encode()).hexdigest()


if __name__ == "__main__":
    print(fingerprint())
