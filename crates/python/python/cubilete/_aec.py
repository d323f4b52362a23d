"""The PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ._checks import next_seed, optional_seed, whole
from ._episodes import LONGEST_GAME, final_rewards
from ._game import Game, Players, Rules
from ._native import Error


class Env(AECEnv):  # type: ignore[misc, unused-ignore, type-arg]
    """Each step is one move. The environment rolls the dice, and `game` is the game in play."""

    def __init__(
        self, game: str, rules: Rules | None, players: Players | None, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise Error(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}")
        self.metadata = {
            "name": "cubilete_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.game = Game(game, rules, players)
        self.possible_agents = self.game.players
        self.agents: list[str] = []
        self._seeds = np.random.default_rng()
        observation, actions = self.game.observation_size, self.game.action_count
        self.action_spaces = {colour: spaces.Discrete(actions) for colour in self.game.players}
        self.observation_spaces = {
            colour: spaces.Dict(
                observation=spaces.Box(0, 255, (observation,), np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for colour in self.game.players
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(optional_seed(seed))
        dice = next_seed(self._seeds)
        self.game = Game(self.game.name, self.game.rules, self.game.players, seed=dice)
        self.agents = self.game.players
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {colour: {} for colour in self.agents}
        self._advance()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = self.game.action_mask()
        if agent != self.game.player or self._has_ended():
            mask[:] = 0
        return {"observation": self.game.observation(agent), "action_mask": mask}

    def step(self, action: Any) -> None:
        if not self.agents:
            raise Error("no game is in play; call reset() first")
        if self._has_ended():
            self._was_dead_step(action)
            return
        self.game.play(whole("an action", action, 0, self.game.action_count - 1))
        self._advance()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _has_ended(self) -> bool:
        return not self.agents or any([*self.terminations.values(), *self.truncations.values()])

    def _advance(self) -> None:
        """Rolls until someone must move, or hands out the rewards."""
        game, winners = self.game, self.game.winners
        while not winners and game.expects == "roll" and game.length < LONGEST_GAME:
            game.roll()
        if winners:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(game.players, final_rewards(game, winners), strict=True))
            self._accumulate_rewards()
        elif game.length >= LONGEST_GAME:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = game.player or self.agents[0]
        if self.render_mode == "human":
            self.render()
