#!/usr/bin/env python3
"""Plays one game of Parchís against `casual` through `cubilete engine`, and prints the winner.

Usage: engine_bot.py [PATH_TO_CUBILETE]
"""

import json
import random
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


class Engine:
    def __init__(self, program: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([program, "engine"], stdin=pipe, stdout=pipe, text=True)

    def ask(self, cmd: str, **fields: Any) -> Json:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"cmd": cmd, **fields}), file=self.process.stdin, flush=True)
        answer: Json = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer


def choose(engine: Engine, state: Json) -> str:
    """Looks one move ahead, and takes the move that captures the most."""

    def captures(move: str) -> int:
        after = engine.ask("look", steps=[{"move": move}])
        return sum(event["type"] == "captured" for event in after["events"])

    return str(max(state["moves"], key=captures))


def main() -> None:
    engine = Engine(sys.argv[1] if len(sys.argv) > 1 else "cubilete")
    state = engine.ask("new", game="parchis", players=["yellow", "red"])
    while state["expects"] != "nothing":
        if state["expects"] == "roll":
            state = engine.ask("roll", dice=[random.randint(1, 6) for _ in range(state["dice"])])
        elif state["player"] == "yellow":
            state = engine.ask("move", move=choose(engine, state))
        else:
            state = engine.ask("move", move=engine.ask("hint", level="casual")["hint"][0]["move"])
    print(state["finished"][0][0], "wins")


if __name__ == "__main__":
    main()
