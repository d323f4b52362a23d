"""Parchís and Duodecim scripta under any rules: games, bots and learning environments."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._game import Bot, Game, Players, Rules
from ._native import GAMES, LEVELS, Error, __version__
from ._rating import Rating, rate
from ._vector import VectorEnv

if TYPE_CHECKING:
    from ._aec import Env

__all__ = [
    "GAMES",
    "LEVELS",
    "Bot",
    "Error",
    "Game",
    "Rating",
    "VectorEnv",
    "__version__",
    "env",
    "rate",
]


def env(
    game: str,
    rules: Rules | None = None,
    players: Players | None = None,
    render_mode: str | None = None,
) -> Env:
    """A PettingZoo AEC environment, whose agents are the colours. It needs PettingZoo.

    `render_mode` is `"ansi"`, for the board as text, or `"human"`, to print it after each step.
    """
    from ._aec import Env

    return Env(game, rules, players, render_mode)
