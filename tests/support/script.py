"""Set up and play games in the rules' own words."""

import random

import pytest

import tavolino

COLOURS = ["black", "white", "red", "blue", "green", "yellow"]


class Script:
    def __init__(self, name, **options):
        self.game = tavolino.load(name, **options)
        self.state = self.game.new_state()

    def do(self, texts):
        """Comma-separated actions, each by the lowest seat that is to act."""
        for text in texts.split(","):
            self.state.apply(self.actor, self.game.parse_action(text))
        return self

    @property
    def actor(self):
        return self.state.actors()[0]

    @property
    def legal(self):
        return {self.game.action_text(action) for action in self.state.legal_actions(self.actor)}

    @property
    def view(self):
        return self.state.observe(None).view

    def seen_by(self, seat):
        return self.state.observe(seat).view

    def events(self, kind, seat=None):
        return [event for event in self.state.observe(seat).events if event["type"] == kind]

    def refusal(self, text, seat=None):
        """Why the action is refused, having checked that nothing changed."""
        before = self.state.history(), self.state.observe(0).view
        with pytest.raises(tavolino.IllegalAction) as caught:
            self.state.apply(self.actor if seat is None else seat, self.game.parse_action(text))
        assert (self.state.history(), self.state.observe(0).view) == before
        return str(caught.value)


def sicilianos(*hands, **options):
    """A game after the deal, with seat 0 first. Undealt cards lie in ascending order."""
    cards = [[card.split() for card in hand.split(",")] for hand in hands]
    draws = [hand[turn] for turn in range(4) for hand in cards]
    script = Script("sicilianos", players=len(hands), **options).do("first 0")
    for colour in COLOURS:
        top = [int(value) for own, value in draws if own == colour]
        for value in top + [value for value in range(1, 12) if value not in top]:
            script.do(f"stack {colour} {value}")
    return script.do(",".join(f"draw {colour}" for colour, _ in draws))


def fetch(card):
    """A turn that takes this card from its deck."""
    colour = card.split()[0]
    return f"roll, dice one {colour} {colour}, search {colour}, take {card}"


IDLE = "roll, dice steal yellow yellow"  # a turn that does nothing, while nobody holds yellow


def walk(game, seed, patience=0.0):
    """Yield one state at each step of a random game. `patience` favours the first legal action."""
    rng = random.Random(seed)
    state = game.new_state()
    yield state
    while not state.is_over():
        seat = rng.choice(state.actors())
        legal = state.legal_actions(seat)
        patient = seat != tavolino.CHANCE and rng.random() < patience
        state.apply(seat, legal[0] if patient else rng.choice(legal))
        yield state


def finished(game, seed, patience=0.0):
    *_, state = walk(game, seed, patience)
    return state
