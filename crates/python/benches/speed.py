"""Moves a second from Python on one core, observations and masks included, against OpenSpiel.

Both sides make the first legal move, so that no time goes on a policy. Needs `open_spiel`.
"""

import os
import random
import statistics
import time
from collections.abc import Callable

import pyspiel

import cubilete

ROUNDS, SECONDS, GAMES = 7, 1.0, 1024

#: Makes some moves, and tells how many.
Stepper = Callable[[], int]


def ours(game: str) -> Stepper:
    envs = cubilete.VectorEnv(game, GAMES)
    _, info = envs.reset(seed=1)

    def step() -> int:
        # Among booleans, NumPy stops at the first that is true.
        info.update(envs.step(info["action_mask"].view(bool).argmax(axis=1))[4])
        return GAMES

    return step


def open_spiel() -> Stepper:
    game = pyspiel.load_game("maedn(players=4)")

    def play_a_game() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(int(random.random() * 6))
            else:
                state.observation_tensor()
                state.apply_action(state.legal_actions()[0])
                moves += 1
        return moves

    return play_a_game


def rate(step: Stepper) -> float:
    began, moves = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        moves += step()
    return moves / (time.perf_counter() - began)


def main() -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    steppers = {"maedn": open_spiel(), **{game: ours(game) for game in cubilete.GAMES}}
    rounds = [{name: rate(step) for name, step in steppers.items()} for _ in range(ROUNDS)]
    for name in steppers:
        speed = statistics.median(rates[name] for rates in rounds)
        ratio = statistics.median(rates[name] / rates["maedn"] for rates in rounds)
        print(f"{name:<9} {speed:>12,.0f} moves a second, {ratio:5.1f} times maedn")


if __name__ == "__main__":
    main()
