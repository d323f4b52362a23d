import copy
import json
import pickle
import re
import xml.etree.ElementTree as xml
from pathlib import Path

import numpy as np
import pytest

from cubilete import GAMES, LEVELS, Bot, Error, Game

CRATES = Path(__file__).parents[2]
QUICK = {"preset": "quick"}


def play_on(game, bot="casual", actions=10**6):
    while game.expects != "nothing" and game.length < actions:
        game.roll() if game.expects == "roll" else game.play(Bot(bot).move(game))
    return game


def at_a_choice():
    game = Game("duodecim", seed=1)
    game.roll([1, 2, 4])
    return game


@pytest.mark.parametrize("file", sorted(CRATES.glob("*-core/tests/cases/*.jsonl")), ids=str)
def test_python_and_the_engine_agree_move_for_move_on_the_rule_cases(file, terminal):
    requests, states = [], []
    for case in map(json.loads, file.read_text().splitlines()):
        game = Game(**case["new"])
        requests.append({"cmd": "new", **case["new"]})
        states.append(game.state())
        for step in case["steps"]:
            if "roll" in step:
                game.roll(step["roll"])
                requests.append({"cmd": "roll", "dice": step["roll"]})
            else:
                game.play({move: it for it, move in game.legal_actions().items()}[step["move"]])
                requests.append({"cmd": "move", "move": step["move"]})
            states.append(game.state())
    assert len(states) > 20
    answers = terminal("engine", input="\n".join(map(json.dumps, requests))).splitlines()
    for request, state, answer in zip(requests, states, answers, strict=True):
        assert state == json.loads(answer), request


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_verifies_and_reads_back_whoever_rolled(name, terminal, tmp_path):
    rolled = play_on(Game(name, QUICK, seed=3))
    given = Game(name, QUICK, seed=3)
    given.roll([6] * given.state()["dice"])
    for game, source in [(rolled, "seeded"), (play_on(given), "typed")]:
        game.save(tmp_path / "game.jsonl")
        assert f'"source":"{source}"' in game.dumps()
        assert Game.load(tmp_path / "game.jsonl").state() == game.state()
        assert Game.loads(game.dumps().encode("utf-16")).winners == game.winners != []
        assert '"expects":"nothing"' in terminal("replay", tmp_path / "game.jsonl", "--json")
    rolled.save(tmp_path / "game.jsonl")
    assert "All holds" in terminal("verify", tmp_path / "game.jsonl")


@pytest.mark.parametrize("gives_dice", [False, True])
def test_a_copy_and_a_pickle_go_on_alike_and_apart(gives_dice):
    game = Game("parchis", QUICK, seed=5)
    if gives_dice:
        game.roll([3])
    before = play_on(game, actions=30).dumps()
    twins = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    assert len({play_on(twin).dumps() for twin in twins}) == 1
    assert game.dumps() == before
    assert play_on(game.copy(seed=1)).state() != twins[0].state()


def test_a_position_in_mid_turn_is_taken_back_and_undo_goes_back():
    game = at_a_choice()
    before = game.state()
    game.play(game.legal_moves()[0])
    assert Game("duodecim", position=game.position()).legal_moves() == game.legal_moves()
    game.undo()
    assert game.state() == before


@pytest.mark.parametrize(
    "attempt, cause",
    [
        (lambda _: Game("ludo"), "ludo"),
        (lambda _: Game("parchis", {"bord": 6}), "board"),
        (lambda _: Game("parchis", {"board": 99}), "board"),
        (lambda _: Game("parchis", {"board": {6}}), "cannot hold"),
        (lambda _: Game("parchis", "quick"), "dict"),
        (lambda _: Game("parchis", players=["yellow"]), "2, 3 or 4 players"),
        (lambda _: Game("parchis", players=["yellow", "mauve"]), "mauve"),
        (lambda _: Game("parchis", players=2), "list of colours"),
        (lambda _: Game("parchis", position={"turn": "red", "pieces": {"red": []}}), "not 1"),
        (lambda _: Game("parchis", seed=-1), "seed"),
        (lambda _: Game("parchis").roll([1, 2]), "1 die|one die"),
        (lambda _: Game("parchis").roll([7]), "from 1 to 6"),
        (lambda _: Game("parchis").undo(), "nothing"),
        (lambda _: Game.loads("{}"), "not a game saved"),
        (lambda _: Game.load("no-such-file"), "no-such-file"),
        (lambda _: Bot("grandmaster"), "master"),
        (lambda game: game.roll(), "move"),
        (lambda game: game.play("6:1-7"), "not a legal move"),
        (lambda game: game.play(221), "not legal"),
        (lambda game: game.play(10**30), "from 0 to 221"),
        (lambda game: game.play(1.0), "whole number"),
        (lambda game: game.observation("red"), "does not play"),
    ],
)
def test_what_is_refused_is_named_and_changes_nothing(attempt, cause):
    game = at_a_choice()
    before = game.dumps()
    with pytest.raises(Error, match=cause):
        attempt(game)
    assert game.dumps() == before


def test_every_level_plays_and_the_chances_follow_the_position():
    game = at_a_choice()
    for level in LEVELS:
        assert game.legal_actions()[Bot(level).action(game)] == Bot(level).rank(game)[0][0]
    pieces = {"yellow": ["c7", "goal", "goal", "goal"], "red": ["home"] * 4}
    chances = Game("parchis", position={"turn": "yellow", "pieces": pieces}).chances()
    assert chances["yellow"] > 0.95 and sum(chances.values()) == pytest.approx(1, abs=1e-4)


def test_parchis_is_observed_from_the_movers_side_as_documented():
    pieces = {"red": ["home", "home", "41", "c2"], "yellow": ["home", "5", "5", "goal"]}
    game = Game("parchis", {"dice": 2}, position={"turn": "red", "pieces": pieces})
    game.roll([4, 1])
    planes, turn = game.observation()[:324].reshape(4, 81), game.observation()[324:]
    filled = [{int(at): int(plane[at]) for at in np.flatnonzero(plane)} for plane in planes]
    assert filled[0] == {0: 2, 7: 1, 70: 1, 77: 1, 78: 1, 79: 1}
    assert filled[2] == {0: 1, 39: 2, 76: 1, 77: 1, 79: 1}
    assert filled[1] == filled[3] == {}
    assert list(np.flatnonzero(turn)) == [0, 9]
    assert game.legal_actions() == {154: "1+4:home-39"}
    game.play(154)
    game.roll([1, 2])
    assert game.legal_actions() == {5: "1:5-6", 77 + 5: "2:5-7"}


def test_duodecim_is_observed_from_the_movers_side_as_documented():
    pieces = {"blue": {"reserve": 14, "9": 1}, "orange": {"reserve": 13, "4": 2}}
    game = Game("duodecim", position={"turn": "orange", "pieces": pieces})
    game.roll([2, 2, 5])
    seen = {int(at): int(game.observation()[at]) for at in np.flatnonzero(game.observation())}
    assert seen == {0: 13, 4: 2, 38: 14, 47: 1, 77: 2, 80: 1, 82: 1}
    assert game.legal_actions()[4 * 37] == "5:reserve-5"


@pytest.mark.parametrize(
    "name, rules", [("parchis", {"board": 8, "drill": True}), ("duodecim", {})]
)
def test_both_pictures_show_every_piece_and_keep_a_name_as_text(name, rules):
    game = play_on(Game(name, rules, seed=2), actions=120)
    game = Game.loads(game.dumps().replace('"role"', '"name":"<b>&","role"'))
    labels = [it.text for it in xml.fromstring(game._repr_svg_()).iter() if it.tag.endswith("text")]
    drawn = sum(int(label[1:]) for label in labels if re.fullmatch(r"[A-Z]\d+", label))
    assert drawn == game.rules["pieces"] * len(game.players)
    assert "<b>&" in labels[-1] and str(game).endswith(labels[-1])
