"""People with habits at Wine of Sicily, and a series of ten games against a bot."""

import random
from functools import partial

import tavolino

GAMES = 10


class Creature:
    """Poisons and drinks at fixed rates; None plays that choice as the equilibrium does."""

    def __init__(self, poisons=None, drinks=None):
        self.rates = {"serve": poisons, "decide": drinks}

    def rate(self, seen, game_number, bot_strays):
        return self.rates[seen.view["phase"]]


class Switcher:
    """Shows one pair of habits for some games, and then their opposites."""

    def __init__(self, every):
        self.every = every

    def rate(self, seen, game_number, bot_strays):
        return float(game_number // self.every % 2 == 0)


class Trapper:
    """Always poisons and drinks for some games, then best answers the bot's very mix."""

    def __init__(self, bait):
        self.bait = bait

    def rate(self, seen, game_number, bot_strays):
        if game_number < self.bait:
            return 1.0
        strays = bot_strays(seen)
        return float(strays > 0 if seen.view["phase"] == "serve" else strays < 0)


RIVALS = {
    "always drinks": Creature(0.5, 1),
    "always poisons": Creature(1, 0.5),
    "poisons 1 in 4, drinks 4 in 5": Creature(0.25, 0.8),
    "switches habits every game": Switcher(1),
    "switches habits every 3 games": Switcher(3),
    "baits for 3 games, then knows the bot's mix": Trapper(3),
    "knows the bot's mix throughout": Trapper(0),
    "the equilibrium": Creature(),
}


def series(rival, seed, players=2, level="level8"):
    """Seat 0's share of ten games, against this rival in every other seat."""
    game, rng, earlier, won = tavolino.load("wine", players=players), random.Random(seed), [], 0
    hard = tavolino.make_bot("hard", game, rng.getrandbits(32))
    for number in range(GAMES):
        bot = tavolino.make_bot(level, game, rng.getrandbits(32), earlier=earlier)
        state = game.new_state()
        state.apply(tavolino.CHANCE, game.parse_action(f"first {(seed + number) % players}"))
        while not state.is_over():
            seen = state.observe(state.actors()[0])
            if seen.seat == 0:
                state.apply(0, bot.act(seen))
                continue
            chooses = seen.view["phase"] in ("serve", "decide")
            rate = rival.rate(seen, number, partial(_strays, bot, hard)) if chooses else None
            state.apply(seen.seat, _choose(seen, rate, hard, rng))
        earlier.append(state.observe(0))
        won += state.returns()[0]
    return won / GAMES


def _choose(seen, rate, hard, rng):
    if rate is None:
        return hard.act(seen)
    yes = rng.random() < rate
    return rng.choice([a for a in seen.legal_actions if _is_yes(seen.game, a) == yes])


def _is_yes(game, action):
    return game.action_text(action).startswith(("drink", "serve poisoned"))


def _strays(bot, hard, seen):
    """How much more often than the equilibrium the bot drinks, or has poisoned, this round."""
    if seen.view["phase"] == "serve":
        state = seen.sample(0)
        state.apply(seen.seat, seen.legal_actions[0])
    else:
        state = seen.game.replay(seen.sample(0).history()[:-1])
    theirs = state.observe(0)
    yes = next(action for action in theirs.legal_actions if _is_yes(seen.game, action))
    return bot.policy(theirs)[yes] - hard.policy(theirs)[yes]
