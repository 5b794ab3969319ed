"""Opponents that only the benchmarks play. Each is made from a game, a seed and an effort."""

import tavolino


class Hoarder:
    """Rolls until it must start a war, and never joins one. The rest it leaves to `easy`."""

    def __init__(self, game, seed, effort):
        self.easy = tavolino.make_bot("easy", game, seed=seed)
        self.roll, self.stay_out = game.parse_action("roll"), game.parse_action("pass")

    def act(self, seen):
        if self.roll in seen.legal_actions:
            return self.roll
        return self.stay_out if seen.view["phase"] == "join" else self.easy.act(seen)


RIVALS = {
    "hoarder": Hoarder,
}
