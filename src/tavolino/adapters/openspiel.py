"""Importing this registers every game with OpenSpiel, as `tavolino_GAME`."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from tavolino.adapters.parameters import Parameters, defaults, game_of, parameters_of
from tavolino.adapters.tensors import encoding, views_of
from tavolino.adapters.transcript import Transcribed, view_text
from tavolino.bots.own.building import BotChoice, name_of
from tavolino.bots.own.names import make_named_bot
from tavolino.bots.own.turns import action_number
from tavolino.core import game as engine
from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Observation
from tavolino.core.position import CHANCE
from tavolino.extras import needs
from tavolino.records import Record
from tavolino.specs import describe, game_names
from tavolino.specs import load as load_rules
from tavolino.wording import Words

with needs("openspiel"):
    import pyspiel
    from open_spiel.python import policy

__all__ = ["Bot", "Policy", "load"]

_ASKINGS = 32
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def load(name: str, /, **options: Any) -> "Game":
    """The OpenSpiel game for options as `tavolino.load` takes them."""
    return Game(load_rules(name, **options))


class Game(pyspiel.Game):  # type: ignore[misc]
    """One of our games as OpenSpiel's. Get it from `load`, or from `pyspiel.load_game`."""

    def __init__(self, rules: engine.Game) -> None:
        decisions, self._chance_steps = encoding(rules).of_game.longest(rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=rules.num_actions,
            max_chance_outcomes=rules.num_actions if self._chance_steps else 0,
            num_players=rules.players,
            min_utility=_utility(0.0, rules.players),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=decisions,
        )
        super().__init__(_TYPES[rules.name], info, parameters_of(rules))
        self.rules = rules

    def new_initial_state(self) -> "State":
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self._chance_steps)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if isinstance(iig_obs_type, dict):  # OpenSpiel also calls this with the parameters alone
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        everyone = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if params or everyone or not kind.public_info:
            raise OptionError("observer_unknown")
        public = kind.private_info == pyspiel.PrivateInfoType.NONE
        return Observer(self.rules, kind.perfect_recall, public)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would drop `rules`.
        return Game, (self.rules,)


class State(pyspiel.State):  # type: ignore[misc]
    """A game in progress, in which sealed bids are two hidden turns."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._play = Transcribed(game.rules.new_state())

    def observe(self, player: int | None) -> Observation:
        """Tavolino's own observation for this player; None gives a spectator's."""
        return self._play.state.observe(player)

    def record(self) -> Record:
        """The game so far, secrets included: for people, not for learners."""
        return Record.of(self._play.state)

    def current_player(self) -> int:
        # Both libraries call chance -1. Sealed bids become two turns, the first unseen.
        actors = self._play.state.actors()
        return actors[0] if actors else _TERMINAL

    def is_terminal(self) -> bool:
        return self._play.state.is_over()

    def returns(self) -> list[float]:
        state = self._play.state
        shares = state.returns()
        return [_utility(share, len(shares)) for share in shares] if state.is_over() else shares

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self._play.state.legal_actions(CHANCE)
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> "State":
        """A state that this player cannot tell from this one; `sampler` gives random numbers."""
        sample = self.observe(player_id).sample(int(sampler() * 2**53))
        return _replay(self.get_game(), [action for _, action in sample.history()])

    def _legal_actions(self, player: int) -> list[int]:
        return self._play.state.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        self._play.state.apply(max(self.current_player(), CHANCE), action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self._play.state.game.action_text(action)

    def __str__(self) -> str:
        state = self._play.state
        return "\n".join(f"{seat} {state.game.action_text(each)}" for seat, each in state.history())

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.history())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()


class Observer:
    """With perfect recall, all the events as a string, and a tensor with more of the past."""

    def __init__(self, rules: engine.Game, perfect_recall: bool, public: bool) -> None:
        self._perfect_recall = perfect_recall
        self._public = public
        self._encoding = encoding(rules)
        self._history = self._encoding.of_game if perfect_recall else None
        past = self._history.history_layout(rules) if self._history else {}
        layout = self._encoding.layout | past
        self.tensor = np.zeros(sum(map(math.prod, layout.values())), np.float32)
        self.dict = views_of(layout, self.tensor)

    def set_from(self, state: State, player: int) -> None:
        seat, size = None if self._public else player, self._encoding.size
        seen = state.observe(seat)  # which refuses a seat that there is not
        self.tensor[:size] = self._encoding.of_state(state._play.state, seat)
        self.tensor[size:] = 0
        if self._history is not None:
            self._history.write_history(seen, self.dict)

    def string_from(self, state: State, player: int) -> str:
        seat = None if self._public else player
        play = state._play
        return play.transcript(seat) if self._perfect_recall else view_text(play.state, seat)


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """A level, or somebody's own bot, playing whichever seat it is asked to."""

    def __init__(
        self, game: Game, level: BotChoice, seed: int | None = None, effort: int | None = None
    ) -> None:
        super().__init__()
        self._bot = make_named_bot(level, game.rules, seed, effort)
        self._draws = np.random.default_rng(seed)
        self._game, self._name = game, name_of(level)

    def restart(self) -> None:
        """Each observation holds the whole game so far."""

    def restart_at(self, state: State) -> None:
        """Each observation holds the whole game so far."""

    def step(self, state: State) -> int:
        seen = state.observe(state.current_player())
        return action_number(seen.game, self._bot.act(seen))

    def provides_policy(self) -> bool:
        return True

    def get_policy(self, state: State) -> list[tuple[int, float]]:
        """A bot that has only `act` must give the same action whenever it is asked."""
        seen = state.observe(state.current_player())
        if (ask := getattr(self._bot, "policy", None)) is not None:
            mix = {action_number(seen.game, each): chance for each, chance in ask(seen).items()}
        else:
            mix = {self.step(state): 1.0 for _ in range(_ASKINGS)}
            if len(mix) > 1:
                raise OptionError("bot_needs_policy", {"bot": quoted(self._name)})
        return [(action, mix.get(action, 0.0)) for action in seen.legal_actions]

    def __reduce__(self) -> tuple[Any, ...]:
        return Bot, (self._game, "random"), self.__dict__

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self.__dict__.update(fields)

    def step_with_policy(self, state: State) -> tuple[list[tuple[int, float]], int]:
        if not hasattr(self._bot, "policy"):
            chosen = self.step(state)
            return [(each, float(each == chosen)) for each in state.legal_actions()], chosen
        mix = self.get_policy(state)
        weights = np.array([weight for _, weight in mix])
        return mix, mix[self._draws.choice(len(mix), p=weights / weights.sum())][0]


class Policy(policy.Policy):  # type: ignore[misc]
    """A bot's mix at every information state, for exploitability and the like."""

    def __init__(
        self, game: Game, level: BotChoice, seed: int | None = None, effort: int | None = None
    ) -> None:
        super().__init__(game, list(range(game.num_players())))
        self._bot = Bot(game, level, seed, effort)
        self._mixes: dict[str, dict[int, float]] = {}

    def action_probabilities(self, state: State, player_id: int | None = None) -> dict[int, float]:
        if player_id not in (None, state.current_player()) or state.is_terminal():
            return {0: 1.0}  # as OpenSpiel's own policies answer where there is no choice
        # Kept, since a search would answer differently each time that it was asked.
        key = state.observe(state.current_player()).key
        if key not in self._mixes:
            self._mixes[key] = dict(self._bot.get_policy(state))
        return self._mixes[key].copy()


def _utility(share: float, players: int) -> float:
    """A share of the win, rescaled so that a win is 1 and the sum is 0."""
    return (share * players - 1) / (players - 1)


def _replay(game: Game, actions: list[int]) -> State:
    state = State(game)
    for action in actions:
        state.apply_action(action)
    return state


def _game_type(name: str) -> Any:
    about, rules, kinds = describe(name), load_rules(name), pyspiel.GameType
    _, chance_steps = encoding(rules).of_game.longest(rules)
    modes = kinds.ChanceMode
    return kinds(
        short_name=f"tavolino_{name}",
        long_name=Words(name).say("game.title"),
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=modes.EXPLICIT_STOCHASTIC if chance_steps else modes.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=about["max_players"],
        min_num_players=about["min_players"],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults(name),
    )


def _register(name: str) -> None:
    # A class, because OpenSpiel lets go of what it is given only after Python has shut down,
    # which would crash on a function.
    class Maker:
        def __new__(cls, parameters: Parameters) -> Any:
            return Game(game_of(name, parameters))

    pyspiel.register_game(_TYPES[name], Maker)


_TYPES = {name: _game_type(name) for name in game_names()}
for _name in game_names():
    _register(_name)
