"""Nothing appears and nothing vanishes: one check a game, for any state."""

from tavolino.games.sicilianos.rules.cards import top_down
from tests.support.script import COLOURS


def wine(state):
    view = state.observe(None).view
    drinks = sum(seat["safe"] + seat["poisoned"] for seat in view["seats"])
    assert drinks == view["round"] - 1 + state.is_over()
    for seat in view["seats"]:
        assert seat["out"] == (seat["poisoned"] == view["poison_limit"])


def sumo(state):
    view = state.observe(None).view
    coins = view["coins"][0] + view["coins"][1]
    assert len(set(coins)) == len(coins)
    assert set(coins) <= set(view["board"]["spaces"])
    assert all(0 <= pool <= view["max_stones"] for pool in view["stones"])
    if state.steps % 10 == 0 or state.is_over():
        pushes = [event for event in state.observe(None).events if event["type"] == "pushed"]
        assert len(coins) + sum(push["to"] is None for push in pushes) == 10


def sicilianos(state):
    public = state.observe(None)
    if public.view["phase"] in ("first", "stack"):
        return
    views = [state.observe(seat).view for seat in range(state.game.players)]
    cards = {colour: top_down(state.position.decks[at]) for at, colour in enumerate(COLOURS)}
    settled = public.view["phase"] in ("choose", "open")
    for seat, view in enumerate(views):
        for colour, values in view["seats"][seat]["hand"].items():
            cards[colour] += values
        assert sum(view["seats"][seat]["backs"].values()) <= view["hand_limit"]
        for family in view["war"]["families"] if view["war"] and not settled else []:
            if family["seat"] == seat:
                cards[family["colour"]] += [card["value"] for card in family["cards"]]
    assert all(sorted(values) == list(range(1, 12)) for values in cards.values())

    owned = [tuple(b.values()) for s, v in enumerate(views) for b in v["seats"][s]["businesses"]]
    assert len(set(owned)) + sum(deck["businesses"] for deck in views[0]["decks"].values()) == 18
    if state.is_over():
        _money(state.game, public)


def _money(game, seen):
    def total(kind, field):
        return sum(event[field] for event in seen.events if event["type"] == kind)

    dirty = sum(sum(seat["dirty"]) for seat in seen.view["seats"])
    assert dirty + total("staked", "note") == 2 * sum(game.options["notes"]) * game.players
    from_bank = sum(
        after["amount"] // 2
        for before, after in zip(seen.events, seen.events[1:], strict=False)
        if after["type"] == "laundered" and before["type"] != "chose"
    )
    clean = sum(seat["clean"] for seat in seen.view["seats"])
    assert clean == total("staked", "note") - total("lost", "note") + from_bank


CONSERVED = {"wine": wine, "sumo": sumo, "sicilianos": sicilianos}
