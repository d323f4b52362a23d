import re
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.test import api_test, seed_test

import cubilete
from cubilete import Error, VectorEnv

PACKAGE = Path(__file__).parents[1]
QUICK = {"preset": "quick"}
TABLES = [
    ("parchis", QUICK, None),
    ("parchis", {"preset": "two-dice", "pieces": 2}, ["yellow", "red"]),
    ("parchis", {"pairs": True, "pieces": 1}, None),
    ("parchis", {"preset": "abuela", "board": 5, "pieces": 1, "play_out": True}, None),
    ("duodecim", QUICK, None),
    ("duodecim", {"pieces": 3}, None),
]


def at_random(seed=0):
    random = np.random.default_rng(seed)
    return lambda _, masks: (masks * (1 + random.random(masks.shape))).argmax(axis=1)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("table", TABLES)
def test_pettingzoos_own_tests_pass(table):
    api_test(cubilete.env(*table, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: cubilete.env(*table), num_cycles=100)


def test_partners_are_rewarded_together_and_an_illegal_action_changes_nothing():
    env, rewards = cubilete.env(*TABLES[2]), {}
    with pytest.raises(Error, match="reset"):
        env.step(0)
    env.reset(seed=4)
    before = env.game.dumps()
    for action in [int(env.last()[0]["action_mask"].argmin()), None, -1]:
        with pytest.raises(Error, match="action"):
            env.step(action)
    assert env.game.dumps() == before
    for agent in env.agent_iter():
        _, rewards[agent], has_ended, _, _ = env.last()
        env.step(None if has_ended else cubilete.Bot("casual").action(env.game))
    assert len(env.game.winners) == 2
    assert rewards == {it: 1 if it in env.game.winners else -1 for it in env.game.players}


@pytest.mark.parametrize("game, rules, players", TABLES)
def test_vector_games_end_pay_their_sides_and_repeat_with_their_seed(game, rules, players):
    def run(seed):
        envs, policy, seen, ended = VectorEnv(game, 16, rules, players), at_random(), [], 0
        observations, info = envs.reset(seed=seed)
        for _ in range(600):
            movers = info["player"]
            assert observations in envs.observation_space and info["action_mask"].any(axis=1).all()
            observations, rewards, won, cut, info = envs.step(policy(None, info["action_mask"]))
            assert (rewards == won).all() and not cut.any(), "only a move of one's own wins"
            assert (info["rewards"][np.arange(16), movers] == rewards).all()
            assert np.allclose(info["rewards"].sum(axis=1), 0, atol=1e-6)
            assert [it is not None for it in info["final_obs"]] == list(won)
            seen.append(observations)
            ended += won.sum()
        assert ended > 10
        return np.stack(seen)

    assert (run(1) == run(1)).all() and (run(1) != run(2)).any()


def test_a_vector_game_is_observed_as_a_game_object_is():
    observations, info = VectorEnv("duodecim", 50).reset(seed=1)
    for observation, mask in zip(observations, info["action_mask"], strict=True):
        game = cubilete.Game("duodecim")
        game.roll(np.repeat(np.arange(1, 7), observation[76:82]))
        assert (game.observation() == observation).all() and (game.action_mask() == mask).all()


def test_a_bad_array_is_named_and_changes_no_game():
    envs, twin = VectorEnv("duodecim", 3), VectorEnv("duodecim", 3)
    with pytest.raises(Error, match="reset"):
        envs.step([0, 0, 0])
    twin.reset(seed=1)
    legal = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    for actions, cause in [
        ([*legal[:2], 221], "not legal in game 2"),
        ([*legal[:2], -1], "not legal in game 2"),
        (legal[:2], "shape"),
        ([legal], "shape"),
        (legal * 1.0, "whole numbers"),
        (None, "whole numbers"),
    ]:
        with pytest.raises(Error, match=cause):
            envs.step(actions)
    strided = np.repeat(legal, 2).astype(np.uint8)[::2]
    assert (envs.step(strided)[0] == twin.step(legal)[0]).all()
    for arguments, cause in [
        ({"num_envs": 0}, "num_envs"),
        ({"num_envs": 10**9}, "num_envs"),
        ({"num_envs": 1, "bots": {"blue": "wizard"}}, "wizard"),
        ({"num_envs": 1, "bots": {"blue": "club", "orange": "club"}}, "every seat"),
    ]:
        with pytest.raises(Error, match=cause):
            VectorEnv("duodecim", **arguments)


def test_bots_take_their_seats_a_long_game_is_cut_short_and_gymnasium_wraps_it():
    envs = VectorEnv("parchis", 4, bots={"yellow": "casual", "red": "club"}, max_length=100)
    wrapped, cuts = RecordEpisodeStatistics(envs), 0
    _, info = wrapped.reset(seed=1)
    for _ in range(100):
        assert {envs.players[it] for it in info["player"]} <= {"blue", "green"}
        _, rewards, won, cut, info = wrapped.step(info["action_mask"].argmax(axis=1))
        assert not won.any() and not rewards.any()
        cuts += cut.sum()
    assert cuts >= 4


def test_other_threads_run_while_the_bots_think():
    envs = VectorEnv("duodecim", 64, bots={"blue": "master"})
    # Python code now keeps the lock until it lets go of it by itself.
    interval, thinking = (
        sys.getswitchinterval(),
        threading.Thread(target=envs._batch.reset, args=[1]),
    )
    sys.setswitchinterval(1000)
    try:
        thinking.start()
        ran_meanwhile = thinking.is_alive()
        thinking.join()
    finally:
        sys.setswitchinterval(interval)
    assert ran_meanwhile


def test_a_rating_finds_equals_equal_and_the_expert_better():
    even = cubilete.rate(at_random(), "random", "parchis", QUICK, games=2001, seed=1)
    assert even.low < even.fair == 0.25 < even.high and even.games == 2001
    outplayed = cubilete.rate(at_random(), "expert", "duodecim", QUICK, games=100, seed=1)
    assert outplayed.low <= outplayed.share < outplayed.high < 0.5


def test_the_example_learns_to_beat_random():
    output = subprocess.check_output(
        [sys.executable, PACKAGE / "examples/learn.py", "25"], text=True
    )
    before, after = (list(map(float, re.findall(r"[\d.]+(?=%)", it))) for it in output.splitlines())
    assert after[1] > max(50, before[2]), output


@pytest.mark.parametrize("page", [PACKAGE / "README.md", PACKAGE.parents[1] / "docs/python.md"])
def test_the_manuals_code_runs(page, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)
    assert blocks
    subprocess.run([sys.executable, "-c", "\n".join(blocks)], cwd=tmp_path, check=True)
