"""Games that differ only in what one seat may not know.

A twin is made by editing the list of actions, as each game's "Who knows what" allows. It uses
neither `Observation.sample` nor that seat's observation, since a leak would be honoured by both.
"""

import random
from collections import defaultdict

from tavolino import CHANCE

KINDS = ["restaurant", "antiques", "laundry"]


def twin_of(state, seat, seed=0):
    """None if no secret can be changed. The seat None is a spectator."""
    if state.is_over():
        return None
    game = state.game
    steps = [(who, *game.action_text(action).split()) for who, action in state.history()]
    edited = _EDITORS[game.name](steps, seat, state, random.Random(seed))
    return None if edited == steps else _replay(game, edited)


def twins_of(state, seat, seed=0):
    """That twin, and the sampler's, which varies other secrets, such as a rival's earlier picks."""
    twins = [twin_of(state, seat, seed), state.observe(seat).sample(seed)]
    return [twin for twin in twins if twin and twin.history() != state.history()]


def _replay(game, steps):
    state = game.new_state()
    for who, *words in steps:
        state.apply(who, game.parse_action(" ".join(words)))
    return state


def _other_goblet(steps, seat, _state, _rng):
    for index, (who, verb, *rest) in reversed(list(enumerate(steps))):
        # Whoever has served, peeked or passed in this round has seen the goblet.
        if verb == "drink" or who == seat:
            break
        if verb == "serve":
            other = "safe" if rest[0] == "poisoned" else "poisoned"
            return [*steps[:index], (who, verb, other, rest[1]), *steps[index + 1 :]]
    return steps


def _other_bid(steps, seat, state, rng):
    if len(steps) < 2 or steps[-1][1] != "bid" or steps[-2][1] == "bid" or steps[-1][0] == seat:
        return steps
    bidder, _, stones = steps[-1]
    bids = map(state.game.action_text, _replay(state.game, steps[:-1]).legal_actions(bidder))
    others = [bid for bid in bids if bid != f"bid {stones}"]
    return [*steps[:-1], (bidder, *rng.choice(others).split())] if others else steps


def _other_cards_and_businesses(steps, seat, state, rng):
    """Rename, within each colour, the cards and the businesses that the seat has never seen."""
    public = state.observe(None)
    seen = _cards_seen(steps, seat, state.game, _face_down(steps, state, public.view))
    openings = [event for event in public.events if event["type"] == "opened"]
    choosing = public.view["phase"] == "open" and seat in state.actors()
    renamed = {}
    for colour in dict.fromkeys(step[2] for step in steps if step[1] == "stack"):
        values = [str(value) for value in range(1, 12) if (colour, str(value)) not in seen]
        opened = any(each["seat"] == seat and each["colour"] == colour for each in openings)
        for names in (values, [] if opened or choosing else KINDS):
            for old, new in zip(names, rng.sample(names, len(names)), strict=True):
                renamed[colour, old] = new

    colours = (event["colour"] for event in openings)
    edited = []
    for who, verb, *rest in steps:
        if verb in ("stack", "take", "stolen", "play"):
            rest[1] = renamed.get(tuple(rest), rest[1])
        elif verb == "open":
            rest[0] = renamed.get((next(colours), rest[0]), rest[0])
        edited.append((who, verb, *rest))
    return edited


def _face_down(steps, state, view):
    """The index of the first step in the round of a war that is still going round the table."""
    start = len(steps)
    if view["phase"] in ("join", "stake", "add"):

        def turn(who, verb):
            return (who - view["war"]["starter"]) % state.game.players, verb == "stake"

        later = turn(state.actors()[0], view["phase"])
        while steps[start - 1][1] in ("play", "stake", "pass"):
            if (earlier := turn(*steps[start - 1][:2])) >= later:
                break
            start, later = start - 1, earlier
    return start


def _cards_seen(steps, seat, game, face_down):
    """Follow every card, and note those that the seat held, searched through or saw face up."""
    decks, held, in_war, seen = defaultdict(list), defaultdict(int), [], set()

    def receive(who, card):
        held[who] += 1
        if who == seat:
            seen.add(card)

    for index, (who, verb, *rest) in enumerate(steps):
        card = tuple(rest)
        if who != CHANCE:
            player = who
        if verb == "stack":
            decks[rest[0]].append(card)
        elif verb == "roll":
            while in_war:
                decks[in_war[0][0]].append(in_war.pop(0))
        elif verb == "dice" and rest[0] == "two" and held[player] + 2 <= game.options["hand_limit"]:
            for deck in (decks[colour] for colour in rest[1:]):
                if deck:
                    receive(player, deck.pop(0))
        elif verb == "draw":
            receive(who, decks[rest[0]].pop(0))
        elif verb == "search" and who == seat:
            seen.update(decks[rest[0]])
        elif verb == "take":
            decks[rest[0]].remove(card)
            receive(who, card)
        elif verb == "steal":
            held[int(rest[1])] -= 1
        elif verb == "stolen":
            receive(player, card)
        elif verb == "play":
            held[who] -= 1
            in_war.append(card)
            if index < face_down:
                seen.add(card)
    return seen


_EDITORS = {"wine": _other_goblet, "sumo": _other_bid, "sicilianos": _other_cards_and_businesses}
