"""Shares and best responses found by walking the real engine. It shares no code with the solver."""

from collections import defaultdict

from tavolino.core.position import CHANCE


def share(game, policy, seat, responds, merge_rounds=True):
    """One seat's share of the win, when it follows `policy` like the rest or best responds."""
    known = {}

    def after(state, actor, action):
        state = state.clone()
        state.apply(actor, action)
        return state

    def worth(worlds):
        """The weighted sum over states that this seat cannot tell apart."""
        state = worlds[0][1]
        if state.is_over():
            return sum(weight * each.returns()[seat] for weight, each in worlds)
        view = state.observe(None).view
        if not merge_rounds or view["phase"] != "serve":
            return expand(worlds)
        scores = repr((view["sommelier"], view["seats"]))
        if scores not in known:
            known[scores] = expand([(1.0, state)])
        return known[scores] * sum(weight for weight, _ in worlds)

    def split(worlds):
        alike = defaultdict(list)
        for weight, state in worlds:
            alike[state.observe(seat).key].append((weight, state))
        return sum(map(worth, alike.values()))

    def expand(worlds):
        (actor,) = worlds[0][1].actors()
        legal = worlds[0][1].legal_actions(actor)
        if actor == seat and responds:
            return max(split([(w, after(s, seat, action)) for w, s in worlds]) for action in legal)
        uniform = dict.fromkeys(legal, 1 / len(legal))
        return split(
            (weight * chance, after(state, actor, action))
            for weight, state in worlds
            for action, chance in (
                uniform if actor == CHANCE else policy(state.observe(actor))
            ).items()
            if chance > 0
        )

    return worth([(1.0, game.new_state())])


def nash_conv(game, policy, merge_rounds=True):
    seats = range(game.players)
    return sum(share(game, policy, seat, True, merge_rounds) for seat in seats) - 1
