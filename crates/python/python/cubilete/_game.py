"""One game, and the bots that can play it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native, _picture
from ._checks import as_json, optional_seed, whole
from ._native import LEVELS, Error

Rules = Mapping[str, Any]
Players = Sequence[str]


class Game:
    """A game of `"parchis"` or `"duodecim"`, from its beginning or from a position.

    `rules` holds a `preset` and any options, and `players` the colours (by default every seat).
    The same `seed` gives the same dice. Whatever is refused raises `Error`, and changes nothing.
    """

    def __init__(
        self,
        game: str,
        rules: Rules | None = None,
        players: Players | None = None,
        *,
        position: Mapping[str, Any] | None = None,
        seed: int | None = None,
    ) -> None:
        if isinstance(players, str | int):
            raise Error(f"players must be a list of colours, not {players!r}")
        colours = None if players is None else list(players)
        self._native = _native.Game(
            game,
            as_json("rules", rules),
            colours,
            as_json("position", position),
            optional_seed(seed),
        )

    @classmethod
    def _around(cls, native: _native.Game) -> Game:
        game = cls.__new__(cls)
        game._native = native
        return game

    @cached_property
    def _setup(self) -> Any:
        return json.loads(self._native.setup())

    @property
    def name(self) -> str:
        """`"parchis"` or `"duodecim"`."""
        return str(self._setup["game"])

    @property
    def rules(self) -> dict[str, Any]:
        """The value of every option."""
        return dict(self._setup["rules"])

    @property
    def players(self) -> list[str]:
        """The colours, in order of play."""
        return list(self._setup["players"])

    @property
    def sides(self) -> list[list[str]]:
        """Who wins together: each side is one colour, or two partners."""
        return [list(side) for side in self._setup["sides"]]

    @property
    def expects(self) -> Literal["roll", "move", "nothing"]:
        """What must come next. It is `"nothing"` when the game is over."""
        return self._native.due()[0]

    @property
    def player(self) -> str | None:
        """The colour that must roll or move."""
        return self._native.due()[1]

    @property
    def length(self) -> int:
        """How many rolls and moves have been made."""
        return self._native.length()

    @property
    def winners(self) -> list[str]:
        """The side that has won, or an empty list. Under some rules the others play on."""
        return list(next(iter(self.state()["finished"]), []))

    def state(self) -> dict[str, Any]:
        """The engine protocol's state: `pieces`, `finished`, `chips`, `events` and the rest."""
        return dict(json.loads(self._native.state()))

    def position(self) -> dict[str, Any]:
        """The whole position, in mid-turn too, as the constructor takes it."""
        return dict(self.state()["position"])

    def legal_moves(self) -> list[str]:
        """Every legal move, such as `"3:12-15"`. It is empty unless a move is due."""
        return self._native.moves()

    def roll(self, dice: Sequence[int] | None = None) -> list[int]:
        """Rolls the dice that are due, or takes the given faces. Returns the faces."""
        faces = None if dice is None else [whole("a die", face, 1, 6) for face in dice]
        return self._native.roll(faces)

    def play(self, move: str | SupportsIndex) -> None:
        """Makes a move, given in notation or as an action's number."""
        if not isinstance(move, str):
            action, legal = whole("an action", move, 0, self.action_count - 1), self.legal_actions()
            if action not in legal:
                raise Error(f"action {action} is not legal; the legal actions are {list(legal)}")
            move = legal[action]
        self._native.play(move)

    def undo(self) -> None:
        """Takes back the last roll or move."""
        self._native.undo()

    def chances(self) -> dict[str, float]:
        """For each colour, the network's estimate of the chance that its side wins."""
        return dict(zip(self.players, self._native.chances(), strict=True))

    @property
    def observation_size(self) -> int:
        """The length of an observation on this board."""
        return self._native.sizes()[0]

    @property
    def action_count(self) -> int:
        """How many actions there are on this board, legal or not."""
        return self._native.sizes()[1]

    def observation(self, colour: str | None = None) -> NDArray[np.uint8]:
        """The position as a colour sees it; by default, the one that must act."""
        return self._native.observation(colour or self.player or self.players[0])

    def legal_actions(self) -> dict[int, str]:
        """Each legal move, by its action's number."""
        return dict(zip(self._native.actions(), self.legal_moves(), strict=True))

    def action_mask(self) -> NDArray[np.int8]:
        """A one for each legal action."""
        mask = np.zeros(self.action_count, np.int8)
        mask[self._native.actions()] = 1
        return mask

    def copy(self, *, seed: int | None = None) -> Game:
        """A game that goes on by itself. It will roll the same dice unless it is given a seed."""
        return self._around(self._native.copy(optional_seed(seed)))

    def save(self, path: str | PathLike[str]) -> None:
        """Writes a saved game, which `cubilete replay`, `review` and `verify` read."""
        self._native.save(path)

    def dumps(self) -> str:
        """The saved game as text."""
        return self._native.record()

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Game:
        """Reads a saved game from the terminal, the app or a server."""
        return cls._around(_native.Game.load(path))

    @classmethod
    def loads(cls, saved: str | bytes) -> Game:
        """Reads a saved game from its text."""
        encoded = saved.encode() if isinstance(saved, str) else saved
        return cls._around(_native.Game.parse(encoded, None))

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> tuple[str, int | None]:
        return self.dumps(), self._native.loose_seed

    def __setstate__(self, state: tuple[str, int | None]) -> None:
        self._native = _native.Game.parse(state[0].encode(), state[1])

    def __repr__(self) -> str:
        return f"<Game of {self.name} after {self.length} rolls and moves; expects {self.expects}>"

    def __str__(self) -> str:
        return _picture.text(**json.loads(self._native.picture()))

    def _repr_svg_(self) -> str:
        return _picture.svg(**json.loads(self._native.picture()))


@dataclass(frozen=True)
class Bot:
    """A player of one of the `LEVELS`. In the same game it always makes the same move."""

    level: str = "expert"

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise Error(f"{self.level!r} is not a level; choose {', '.join(LEVELS)}")

    def rank(self, game: Game) -> list[tuple[str, float | None]]:
        """Every legal move, this bot's first, with the chance to win if the level has one."""
        return game._native.rank(self.level)

    def move(self, game: Game) -> str:
        """The move that this bot makes."""
        moves = game.legal_moves()
        return moves[0] if len(moves) == 1 else self.rank(game)[0][0]

    def action(self, game: Game) -> int:
        """That move's action."""
        return {move: action for action, move in game.legal_actions().items()}[self.move(game)]
