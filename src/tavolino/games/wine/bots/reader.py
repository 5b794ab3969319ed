"""The top level: the equilibrium, bent against each rival as far as the evidence pays for."""

from collections import defaultdict
from collections.abc import Sequence

from tavolino.bots.bot import PolicyBot
from tavolino.bots.ladder import EASY, HARD
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.wine.bots.duel_reply import Reply, reply
from tavolino.games.wine.bots.levels import strategy_at
from tavolino.games.wine.bots.opponent_model import Rival
from tavolino.games.wine.bots.rounds import Round, finished_rounds
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.solver.duel import SOMMELIER
from tavolino.games.wine.solver.round import DRINK, depths, paths, prospects, reach
from tavolino.games.wine.solver.search import advice_at, is_known
from tavolino.games.wine.solver.standings import POISONED, SAFE, Array, Standing
from tavolino.specs.parts import Habit

# What each game adds to the bankroll. A best answer wins 0.04 of a game from `medium`.
_STAKE_A_GAME = 0.035
_GAMES_RECALLED = 40
_MOST_STRAY = 0.8  # with three or more living, where no play is safe and no bankroll applies
_WORTH_TELLING = 0.7


class Series:
    """What one seat has learned from its games so far, the oldest first."""

    def __init__(self, games: Sequence[Observation]) -> None:
        # By how many seats to the left, which holds when the seats are rotated between games.
        self.rivals: dict[int, Rival] = defaultdict(Rival)
        self.bankroll = 0.0
        self.players = games[-1].game.players
        for seen in games[-_GAMES_RECALLED:]:
            if seen.game.players == self.players:
                self.seat: int = seen.seat or 0
                self.bankroll += _STAKE_A_GAME
                for played in finished_rounds(seen):
                    self._settle(played)
                    self._learn(played)

    def rival(self, seat: int) -> Rival:
        return self.rivals[(seat - self.seat) % self.players]

    def duel(self, standing: Standing, seats: list[int]) -> Reply:
        place = seats.index(self.seat)
        return reply(standing, place, self.rival(seats[1 - place]), self.bankroll)

    def _settle(self, played: Round) -> None:
        if len(played.seats) == 2 and self.seat in played.seats:
            serving = played.seats[SOMMELIER] == self.seat
            said_no = played.returned if serving else played.goblet == SAFE
            self.bankroll += self.duel(played.standing, played.seats).gains[said_no]

    def _learn(self, played: Round) -> None:
        living = len(played.seats)
        # Solving every past round of unusual house rules would take too long.
        usual = strategy_at(HARD if is_known(played.standing) else EASY, played.standing)
        poisons = float(usual[depths(living)[0].rows, POISONED].sum())
        self.rival(played.seats[SOMMELIER]).poisons.observe(played.goblet == POISONED, poisons)
        for length, place in enumerate(played.path, 1):
            drank = length == len(played.path) and not played.returned
            drinks = float(usual[paths(living)[played.path[:length]], DRINK, 0])
            self.rival(played.seats[place]).drinks.observe(drank, drinks)


class Reader(PolicyBot):
    def __init__(self, rng: Rng, earlier: Sequence[Observation]) -> None:
        super().__init__(rng)
        self.earlier = earlier

    def choose(self, seen: Observation) -> dict[int, float]:
        spot, series = Spot.of(seen.view), Series([*self.earlier, seen])
        usual = strategy_at(HARD, spot.standing)
        if len(spot.seats) == 2:
            yes, bent = series.duel(spot.standing, spot.seats).yes, usual.copy()
            bent[0, :, 0] = yes, 1 - yes, yes
            return spot.mix(seen, bent)
        others = [series.rival(seat) for seat in spot.seats if seat != seen.seat]
        stray = _MOST_STRAY * max(rival.evidence for rival in others)
        best = _best_action(seen, spot, _as_modelled(usual, spot, series))
        mix = spot.mix(seen, usual)
        return {a: (1 - stray) * chance + stray * (a == best) for a, chance in mix.items()}


def _as_modelled(usual: Array, spot: Spot, series: Series) -> Array:
    """The round's strategy, with each rival's rates of poisoning and drinking put in."""
    living, strategy = len(spot.seats), usual.copy()
    for path, row in paths(living).items():
        if (holder := spot.seats[path[-1]]) != series.seat:
            strategy[row, DRINK] = series.rival(holder).drinks.chance(float(usual[row, DRINK, 0]))
    serves, habit = depths(living)[0].rows, series.rival(spot.seats[SOMMELIER]).poisons
    poisons = habit.chance(float(usual[serves, POISONED].sum()))
    # Whom a rival picks is not modelled, so any pick gets some weight, the more the odder they are.
    for depth in depths(living):
        handed = depth.grouped(strategy[depth.rows])[:, :, :DRINK]
        for group, giver in enumerate(depth.givers[:: depth.fan]):
            if spot.seats[giver] != series.seat:
                handed[group] += series.rival(spot.seats[giver]).evidence / depth.fan
        handed += 1e-9
        handed /= handed.sum(1, keepdims=True)
    strategy[serves, POISONED] *= poisons
    strategy[serves, SAFE] *= 1 - poisons
    return strategy


def _best_action(seen: Observation, spot: Spot, strategy: Array) -> int:
    payoffs, place = advice_at(spot.standing).payoffs, spot.path[-1] if spot.path else SOMMELIER
    _, arriving, peeking = prospects(strategy, payoffs)
    if seen.view["phase"] != "decide":
        cells = spot.hand_overs(seen)
        return max(cells, key=lambda action: float(arriving[*cells[action], place, 0]))
    gain = payoffs[place, :, place, 0] - peeking[spot.row, :, place, 0]
    drinks = reach(strategy, len(spot.seats))[spot.row, :, 0] @ gain > 0
    return seen.game.parse_action("drink" if drinks else "peek")


def noticed(games: Sequence[Observation]) -> list[Habit]:
    """The habits that it would now play against, each with the count behind it."""
    series, found = Series(games), []
    for seat in set(range(series.players)) - {series.seat}:
        rival = series.rival(seat)
        for name, habit in (("poisons", rival.poisons), ("drinks", rival.drinks)):
            if habit.evidence >= _WORTH_TELLING:
                turns = habit.takes_turns
                times = habit.changes if turns else sum(habit.choices)
                params = {"seat": seat, "times": times, "count": len(habit.choices) - turns}
                key = f"noticed.{name}.in_turn" if turns else f"noticed.{name}"
                found.append(Habit(seat=seat, key=key, params=params))
    return found
