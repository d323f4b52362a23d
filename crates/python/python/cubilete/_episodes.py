"""What the environments agree on: when a game is cut short, and what its end is worth."""

from collections.abc import Collection

from ._game import Game

#: Some rules hardly ever end, so a game is cut short after this many rolls and moves.
LONGEST_GAME = 100_000


def final_rewards(game: Game, winners: Collection[str]) -> list[float]:
    """For each player: 1 on the winning side, while the other sides share -1 between them."""
    loss = -1 / (len(game.sides) - 1) if winners else 0.0
    return [1.0 if colour in winners else loss for colour in game.players]
