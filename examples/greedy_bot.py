"""A bot for any game: try each action in a few imagined games, and take the one that won most.

tavolino lab wine --bots examples.greedy_bot:Greedy,random --games 200
"""

import random


class Greedy:
    def __init__(self, seed=None, effort=10):
        self.random = random.Random(seed)
        self.effort = effort

    def act(self, seen):
        worlds = [seen.sample(self.random.getrandbits(32)) for _ in range(self.effort)]
        return max(seen.legal_actions, key=lambda a: sum(self.win(w, seen.seat, a) for w in worlds))

    def win(self, world, seat, action):
        state = world.clone()
        state.apply(seat, action)
        while not state.is_over():
            actor = state.actors()[0]
            state.apply(actor, self.random.choice(state.legal_actions(actor)))
        return state.returns()[seat]
