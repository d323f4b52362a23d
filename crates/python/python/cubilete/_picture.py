"""A board as text, and as SVG for a notebook. Both draw the table's `Shape` and `View`."""

import math
from collections.abc import Iterator
from html import escape
from typing import Any

ARM = 17
CORRIDOR = 7
SQUARE = 24
#: Green has the G.
LETTERS = {"grey": "E"}
PAINT = {
    "yellow": "#f7bd12",
    "blue": "#4d8be0",
    "red": "#e8554d",
    "green": "#3aa655",
    "grey": "#a0a0a0",
    "pink": "#f08fc0",
    "orange": "#f28c28",
    "cyan": "#3cc8d8",
}

#: A place's name, the colour that owns it if only one can stand there, and its middle.
Spot = tuple[str, str | None, float, float]


def letter(colour: str) -> str:
    return LETTERS.get(colour, colour[0].upper())


def stacks_on(view: Any, place: str, owner: str | None) -> list[Any]:
    return [it for it in view["stacks"] if it["place"] == place and owner in (None, it["colour"])]


def text(shape: Any, view: Any) -> str:
    def cell(square: int) -> str:
        stacks = stacks_on(view, str(square), None)
        if not stacks:
            return "*" if square in shape.get("safe", []) else "."
        counts = [(it["colour"], it["count"] if it["count"] > 1 else "") for it in stacks]
        return "".join(f"{letter(colour)}{count}" for colour, count in counts)

    ring = range(1, shape.get("ring", 0), ARM)
    lines = []
    for row in shape.get("rows") or [range(first, first + ARM) for first in ring]:
        lines.append("".join(f"{square:>4}" for square in row))
        lines.append("".join(f"{cell(square):>4}" for square in row))
    for colour in (player["colour"] for player in view["players"]):
        aside = [
            it for it in view["stacks"] if it["colour"] == colour and not it["place"].isdigit()
        ]
        places = ", ".join(f"{it['place']} {it['count']}" for it in aside)
        lines.append(f"{letter(colour)} {colour}: {places}".rstrip(": "))
    return "\n".join([*lines, view["status"]])


def parchis_spots(shape: Any) -> Iterator[Spot]:
    """The ring as a circle, which suits any number of arms, with the corridors leading inwards."""
    radius = max(shape["ring"] * SQUARE / math.tau, (CORRIDOR + 3) * SQUARE)

    def at(square: int, inwards: float) -> tuple[float, float]:
        angle, reach = math.tau * square / shape["ring"], radius - inwards * SQUARE
        return reach * math.sin(angle), reach * math.cos(angle)

    for square in range(1, shape["ring"] + 1):
        yield (str(square), None, *at(square, 0))
    for arm in shape["arms"]:
        inner = [f"c{step}" for step in range(1, CORRIDOR + 1)] + ["goal"]
        for inwards, place in enumerate(inner, 1):
            yield (place, arm["colour"], *at(arm["gate"], inwards))
        yield ("home", arm["colour"], *at(arm["start"], -1.3))


def duodecim_spots(shape: Any, view: Any) -> Iterator[Spot]:
    pitch = 1.3 * SQUARE
    for y, row in enumerate(shape["rows"]):
        for x, square in enumerate(row):
            yield (str(square), None, (x + (x >= 6)) * pitch, y * pitch)
    for y, player in enumerate(view["players"]):
        yield ("reserve", player["colour"], -1.5 * pitch, (y + 0.5) * pitch)
        yield ("off", player["colour"], 13.5 * pitch, (y + 0.5) * pitch)


def disc(x: float, y: float, radius: float, style: str, label: object, size: int) -> str:
    return (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" {style}/>'
        f'<text x="{x:.1f}" y="{y + size / 3:.1f}" font-size="{size}">{label}</text>'
    )


def svg(shape: Any, view: Any) -> str:
    is_parchis = shape["game"] == "parchis"
    spots = list(parchis_spots(shape) if is_parchis else duodecim_spots(shape, view))
    squares, pieces = [], []
    for place, owner, x, y in spots:
        is_safe = place.isdigit() and int(place) in shape.get("safe", [])
        paint = PAINT[owner] if owner else "#8f7f63"
        opacity = 0.4 if is_safe else 0.2 if owner else 0
        style = f'fill="{paint}" fill-opacity="{opacity}" stroke="{paint}"'
        squares.append(disc(x, y, SQUARE / 2 - 1, style, place, 9 if len(place) < 4 else 7))
        stacks = stacks_on(view, place, owner)
        if is_parchis and place.isdigit():
            # A colour's drill runs over the squares behind its start.
            for arm in shape["arms"]:
                stacks += stacks_on(view, f"d{arm['start'] - int(place)}", arm["colour"])
        for index, stack in enumerate(stacks):
            shift = (index - (len(stacks) - 1) / 2) * SQUARE / 2
            style = f'fill="{PAINT[stack["colour"]]}" stroke="#2a2019"'
            label = f"{letter(stack['colour'])}{stack['count']}"
            pieces.append(disc(x + shift, y + shift, SQUARE / 2 - 1, style, label, 11))

    xs, ys = [spot[2] for spot in spots], [spot[3] for spot in spots]
    left, top = min(xs) - SQUARE, min(ys) - SQUARE
    width, height = max(xs) + SQUARE - left, max(ys) + 2 * SQUARE - top
    status = escape(view["status"])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:.0f} {top:.0f} {width:.0f} '
        f'{height:.0f}" width="{width:.0f}" role="img" font-family="sans-serif" '
        f'text-anchor="middle" style="background:#fffcf5"><title>{status}</title>'
        f"{''.join(squares + pieces)}"
        f'<text x="{left + width / 2:.0f}" y="{top + height - 10:.0f}" font-size="14">{status}</text>'
        "</svg>"
    )
