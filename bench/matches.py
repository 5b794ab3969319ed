"""One seat of one bot against all the other seats of another, with the time that each took."""

import json
import time
from dataclasses import asdict, dataclass, field

import tavolino
from bench.rivals import RIVALS
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tavolino.lab.stats.intervals import wilson


@dataclass(frozen=True)
class Player:
    """A level, or one of `RIVALS`. No effort asks for its default."""

    level: str
    effort: int | None = None

    def __str__(self):
        return self.level if self.effort is None else f"{self.level}@{self.effort}"

    @staticmethod
    def parse(text):
        level, _, effort = text.partition("@")
        return Player(level, int(effort) if effort else None)

    def bot(self, game, seed):
        if self.level in RIVALS:
            return RIVALS[self.level](game, seed, self.effort)
        return tavolino.make_bot(self.level, game, seed=seed, effort=self.effort)


@dataclass(frozen=True)
class Match:
    """Each opening, with its run of chance, is played once from every seat."""

    game: str
    player: Player
    rival: Player
    options: dict = field(default_factory=dict)
    opening: int = 0  # how many actions are drawn at random before the bots begin
    seed: int = 0

    def play(self, games, log=None):
        """Each game is added to the file `log` as it ends, and those already there are kept."""
        game, name = tavolino.load(self.game, **self.options), asdict(self)
        lines = map(json.loads, log.read_text().splitlines()) if log and log.exists() else []
        outcomes = [line["outcome"] for line in lines if line["match"] == name][:games]
        for number in range(len(outcomes), games):
            outcomes.append(self._outcome(game, number))
            if log:
                with log.open("a") as file:
                    print(json.dumps({"match": name, "outcome": outcomes[-1]}), file=file)
        return Score(outcomes)

    def _outcome(self, game, number):
        deal, own = divmod(number, game.players)
        luck, seeds = Rng(f"{self.seed} deal {deal}"), Rng(f"{self.seed} bots {number}")
        bots = [
            (self.player if seat == own else self.rival).bot(game, seeds.word())
            for seat in range(game.players)
        ]
        state, played, mixes = game.new_state(), 0, {}
        seconds, slowest, decisions = (
            [0.0, 0.0],
            [0.0, 0.0],
            [0, 0],
        )  # the player's, then the rivals'
        play_chance(state, luck)
        while not state.is_over():
            seat = state.actors()[0]
            seen = state.observe(seat)
            if played < self.opening:
                action = luck.pick(list(seen.legal_actions))
            else:
                start = time.process_time()
                action = bots[seat].act(seen)
                taken = time.process_time() - start
                seconds[seat != own] += taken
                slowest[seat != own] = max(slowest[seat != own], taken)
                decisions[seat != own] += len(seen.legal_actions) > 1
                if seen.view["phase"] == "battle":
                    mixes[str(state.steps)] = list(bots[seat].policy(seen).items())
            state.apply(seat, action)
            play_chance(state, luck)
            played += 1
        outcome = {"share": state.returns()[own], "seconds": seconds, "decisions": decisions}
        return outcome | {
            "seat": own,
            "history": state.history(),
            "mixes": mixes,
            "slowest": slowest,
        }


class Score:
    def __init__(self, outcomes):
        self.outcomes, self.games = outcomes, len(outcomes)
        self.share = sum(each["share"] for each in outcomes) / self.games
        # Shared wins only lower the variance, so this errs on the wide side.
        _, self.low, self.high = wilson(self.share, self.games)
        self.seconds = [  # a decision: the player's, then the rivals'
            sum(each["seconds"][side] for each in outcomes)
            / max(1, sum(each["decisions"][side] for each in outcomes))
            for side in (0, 1)
        ]

    def __str__(self):
        own, rival = (1000 * seconds for seconds in self.seconds)
        return (
            f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%}) in {self.games} games,"
            f" at {own:.2f} and {rival:.2f} ms a decision;"
            f" its slowest took {max(each['slowest'][0] for each in self.outcomes):.2f} s"
        )
