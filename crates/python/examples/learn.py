"""Learns the quick game of Duodecim by policy gradient (REINFORCE), with NumPy alone.

Usage: python learn.py [ROUNDS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import cubilete

GAME, RULES = "duodecim", {"preset": "quick"}
GAMES, STEPS, DISCOUNT, RATE = 512, 64, 0.98, 0.05

random = np.random.default_rng(1)
envs = cubilete.VectorEnv(GAME, GAMES, RULES, bots={"orange": "random"})
weights = np.zeros((2 * envs.observation_size, envs.action_count), np.float32)


def features(observations: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Whether each place holds one piece or several: lone pieces are the ones that get hit."""
    return np.concatenate([observations == 1, observations > 1], axis=1).astype(np.float32)


def scores(observations: NDArray[np.uint8], masks: NDArray[np.int8]) -> NDArray[np.float32]:
    return np.where(masks, features(observations) @ weights, np.float32(-1e9))


def best(observations: NDArray[np.uint8], masks: NDArray[np.int8]) -> NDArray[np.intp]:
    return np.asarray(scores(observations, masks).argmax(axis=1))


def learn(rounds: int) -> None:
    observations, info = envs.reset(seed=1)
    spread = np.zeros_like(weights)
    for _ in range(rounds):
        history = []
        for _ in range(STEPS):
            logits = scores(observations, info["action_mask"])
            odds = np.exp(logits - logits.max(axis=1, keepdims=True))
            odds /= odds.sum(axis=1, keepdims=True)
            sums = odds.cumsum(axis=1)
            actions = (sums > random.random((GAMES, 1)) * sums[:, -1:]).argmax(axis=1)
            # The gradient of each chosen action's log-probability, by the logits.
            slope, seen = -odds, features(observations)
            slope[np.arange(GAMES), actions] += 1
            observations, rewards, won_or_lost, cut_short, info = envs.step(actions)
            history.append((seen, slope, rewards, won_or_lost | cut_short))

        gradient, returns = np.zeros_like(weights), np.zeros(GAMES, np.float32)
        for seen, slope, rewards, ended in reversed(history):
            returns = rewards + DISCOUNT * returns * ~ended
            gradient += seen.T @ (slope * (returns - returns.mean())[:, None])
        spread = 0.9 * spread + 0.1 * gradient**2
        weights[:] += RATE * gradient / (np.sqrt(spread) + 1)


def against_random() -> cubilete.Rating:
    return cubilete.rate(best, "random", GAME, RULES, games=2000, seed=2)


if __name__ == "__main__":
    print("Before:", against_random())
    learn(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
    print("After:", against_random())
