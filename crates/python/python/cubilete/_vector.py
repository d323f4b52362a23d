"""Many games at once."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import action_array, next_seed, optional_seed, whole
from ._episodes import LONGEST_GAME, final_rewards
from ._game import Game, Players, Rules
from ._native import Error

MOST_GAMES = 2**18

if TYPE_CHECKING:
    Base = object
else:
    try:
        from gymnasium.vector import VectorEnv as Base
    except ImportError:  # Gymnasium is optional, and gives only the base class and the spaces.
        Base = object

Info = dict[str, Any]
Flags = NDArray[np.bool_]


def observe(batch: _native.Batch) -> tuple[NDArray[np.uint8], NDArray[np.int8], NDArray[np.int64]]:
    observations, masks, movers = batch.observe()
    return observations.reshape(len(movers), -1), masks.reshape(len(movers), -1), movers


class VectorEnv(Base):
    """`num_envs` games that are stepped natively, as Gymnasium's vector environments are.

    Every game always waits for a move. `bots` gives the levels that play some seats, as in
    `{"red": "expert"}`, and the caller plays the rest. A game that ends is replaced in that step.
    """

    def __init__(
        self,
        game: str,
        num_envs: int,
        rules: Rules | None = None,
        players: Players | None = None,
        *,
        bots: Mapping[str, str] | None = None,
        max_length: int = LONGEST_GAME,
    ) -> None:
        self._like = Game(game, rules, players)
        self.num_envs = whole("num_envs", num_envs, 1, MOST_GAMES)
        #: The colours, in the order in which `info["player"]` counts them.
        self.players = self._like.players
        self.observation_size = self._like.observation_size
        self.action_count = self._like.action_count
        longest = whole("max_length", max_length, 100, 10**9)
        self._batch = _native.Batch(self._like._native, self.num_envs, dict(bots or {}), longest)
        self._seeds = np.random.default_rng()
        self._movers: NDArray[np.int64] | None = None
        if Base is not object:
            self._declare_spaces()

    def _declare_spaces(self) -> None:
        from gymnasium import spaces
        from gymnasium.vector import AutoresetMode

        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        size = self.observation_size
        self.single_observation_space = spaces.Box(0, 255, (size,), np.uint8)
        self.observation_space = spaces.Box(0, 255, (self.num_envs, size), np.uint8)
        self.single_action_space: Any = spaces.Discrete(self.action_count)
        self.action_space: Any = spaces.MultiDiscrete([self.action_count] * self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[NDArray[np.uint8], Info]:
        """Begins every game anew. Returns the observations and the `info`."""
        if seed is not None:
            self._seeds = np.random.default_rng(optional_seed(seed))
        self._batch.reset(next_seed(self._seeds))
        return self._look()

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[np.float32], Flags, Flags, Info]:
        """Makes a move in each game. If any action is not legal, it raises and makes none.

        Returns the observations, the rewards of those who moved, the terminations, the truncations
        and the `info`, whose `rewards` has a column for each player.
        """
        if self._movers is None:
            raise Error("no games are in play; call reset() first")
        self._batch.step(action_array(actions, self.num_envs))
        rewards = np.zeros((self.num_envs, len(self.players)), np.float32)
        movers_rewards = np.zeros(self.num_envs, np.float32)
        terminations, truncations = np.zeros((2, self.num_envs), np.bool_)
        last_seen = np.empty(self.num_envs, object)
        for game, winners, observation in self._batch.endings():
            rewards[game] = final_rewards(self._like, [self.players[index] for index in winners])
            movers_rewards[game] = rewards[game, self._movers[game]]
            (terminations if winners else truncations)[game] = True
            last_seen[game] = observation

        observations, info = self._look()
        info.update(rewards=rewards, final_obs=last_seen, _final_obs=terminations | truncations)
        return observations, movers_rewards, terminations, truncations, info

    def close(self, **kwargs: Any) -> None:
        """There is nothing to release."""

    def _look(self) -> tuple[NDArray[np.uint8], Info]:
        self._batch.restart_ended()
        observations, masks, self._movers = observe(self._batch)
        return observations, {"action_mask": masks, "player": self._movers.copy()}
