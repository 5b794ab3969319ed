"""PettingZoo's turn-by-turn (AEC) environment for any game."""

from typing import Any, SupportsIndex

from tavolino.adapters.episode import (
    RENDER_MODES,
    Arrays,
    Episode,
    begun,
    checked_render_mode,
    observation_space,
)
from tavolino.core.game import Game
from tavolino.core.rng import Rng
from tavolino.extras import needs
from tavolino.records import Record
from tavolino.specs import load

with needs("research"):
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["env"]


def env(name: str, /, render_mode: str | None = None, **options: Any) -> "TableEnv":
    """An environment in which `player_N` has seat N, and is paid its share of the win."""
    return TableEnv(load(name, **options), render_mode)


class TableEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": f"tavolino_{game.name}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: observation_space(game) for agent in self._seats}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(game.num_actions) for agent in self._seats
        }
        self._rng = Rng()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Rng(seed)
        self._episode = Episode(self.game, self._rng)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[self._episode.state.actors()[0]]

    def observe(self, agent: str) -> Arrays:
        return begun(self._episode).arrays(self._seats[agent], agent == self.agent_selection)

    def step(self, action: SupportsIndex) -> None:
        """An illegal action raises IllegalAction, and changes nothing."""
        episode = begun(self._episode)
        agent, state = self.agent_selection, episode.state
        if self.terminations.get(agent):
            self._was_dead_step(action)
            return
        state.apply(self._seats[agent], action)
        episode.advance()
        if state.is_over():
            shares = state.returns()
            self.rewards = {each: shares[self._seats[each]] for each in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            actor = state.actors()[0]  # sealed bids become two turns, the first unseen
            self.agent_selection = self.possible_agents[actor]
            if out := episode.out_of_play(actor):
                self._dismiss(out)
        if self.render_mode == "human":
            self.render()

    def _dismiss(self, seats: list[int]) -> None:
        # Their share is already known to be nothing, so no later reward can miss them.
        for seat in seats:
            if self.possible_agents[seat] in self.terminations:
                self.terminations[self.possible_agents[seat]] = True
        self._deads_step_first()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return begun(self._episode).render(self.render_mode, None)

    def record(self) -> Record:
        """The game so far, secrets included: for people, not for learners."""
        return begun(self._episode).record()

    def close(self) -> None:
        """Nothing is held open."""
