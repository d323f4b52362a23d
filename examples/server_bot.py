#!/usr/bin/env python3
"""Makes a table on a `cubilete-server`, plays one game of Parchís against `casual`, and prints the winner.

Usage: server_bot.py [http://127.0.0.1:8080]
"""

import json
import random
import sys
import time
import urllib.error
import urllib.request
from typing import Any

Json = dict[str, Any]


def call(url: str, body: Json | None = None, token: str | None = None) -> Json:
    """GET, or POST if there is a body. Waits and tries again when the server asks for that."""
    headers = {"content-type": "application/json"}
    if token:
        headers["authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urllib.request.urlopen(urllib.request.Request(url, data, headers)) as reply:
                answer: Json = json.load(reply)
                return answer
        except urllib.error.HTTPError as error:
            if error.code not in (429, 503):
                raise RuntimeError(json.load(error)["detail"]) from None
            time.sleep(float(error.headers["retry-after"]))


def main() -> None:
    tables = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080") + "/api/v1/tables"
    seats = {"yellow": "human", "red": "casual"}
    table = tables + "/" + call(tables, {"game": "parchis", "seats": seats, "pace_ms": 0})["id"]
    me = call(f"{table}/join", {"name": "Python"})

    view = call(table)
    while (state := view["state"])["expects"] != "nothing":
        if state["player"] == me["colour"]:
            action = "roll" if state["expects"] == "roll" else random.choice(state["moves"])
            view = call(f"{table}/actions", {"seq": view["seq"], "action": action}, me["token"])
        else:
            # A longer-lived client would listen on the table's WebSocket instead.
            time.sleep(0.05)
            view = call(table)
    print(state["finished"][0][0], "wins")


if __name__ == "__main__":
    main()
