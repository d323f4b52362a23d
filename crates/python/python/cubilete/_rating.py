"""How a Python policy does against one of our levels."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import action_array, next_seed, optional_seed, whole
from ._episodes import LONGEST_GAME
from ._game import Game, Players, Rules
from ._vector import MOST_GAMES, observe

Policy = Callable[[NDArray[np.uint8], NDArray[np.int8]], ArrayLike]


@dataclass(frozen=True)
class Rating:
    """The share of games that a policy won, with Wilson's 95% interval."""

    share: float
    low: float
    high: float
    #: The share that an equal player would win.
    fair: float
    games: int

    def __str__(self) -> str:
        interval = f"{self.low:.1%} to {self.high:.1%}"
        return f"{self.share:.1%} ({interval}) of {self.games} games; fair is {self.fair:.1%}"


def rate(
    policy: Policy,
    level: str,
    game: str,
    rules: Rules | None = None,
    players: Players | None = None,
    *,
    games: int = 1000,
    seed: int | None = None,
) -> Rating:
    """Has a policy play each side in turn, against bots of this level on all the other sides.

    `policy(observations, masks)` is given a row for each game that is still going on, and returns
    an action for each row. A game that is cut short counts as lost.
    """
    like = Game(game, rules, players)
    games = whole("games", games, len(like.sides), MOST_GAMES)
    seeds, won = np.random.default_rng(optional_seed(seed)), 0
    for turn, side in enumerate(like.sides):
        count = len(range(turn, games, len(like.sides)))
        bots = {colour: level for colour in like.players if colour not in side}
        batch = _native.Batch(like._native, count, bots, LONGEST_GAME)
        batch.reset(next_seed(seeds))
        play_out(policy, batch)
        won += sum(like.players.index(side[0]) in winners for _, winners, _ in batch.endings())
    return Rating(*_native.share(won, games), fair=1 / len(like.sides), games=games)


def play_out(policy: Policy, batch: _native.Batch) -> None:
    while True:
        observations, masks, _ = observe(batch)
        going = masks.any(axis=1)
        if not going.any():
            return
        actions = np.zeros(len(masks), np.int64)
        actions[going] = action_array(policy(observations[going], masks[going]), int(going.sum()))
        batch.step(actions)
