"""Checks of arguments, so that a bad one is named instead of overflowing in the native half."""

import json
import operator
from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Error

LARGEST_SEED = 2**64 - 1


def whole(name: str, value: SupportsIndex, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise Error(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise Error(f"{name} must be from {least} to {most}, not {number}")
    return number


def optional_seed(seed: SupportsIndex | None) -> int | None:
    return None if seed is None else whole("seed", seed, 0, LARGEST_SEED)


def next_seed(seeds: np.random.Generator) -> int:
    return int(seeds.integers(LARGEST_SEED, dtype=np.uint64))


def action_array(actions: ArrayLike, count: int) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise Error(f"actions must be whole numbers, not {array.dtype}")
    if array.shape != (count,):
        raise Error(f"actions must have the shape ({count},), not {array.shape}")
    return np.require(array, np.int64, "A")


def as_json(name: str, mapping: Mapping[str, Any] | None) -> str:
    def plain(value: object) -> object:
        if isinstance(value, Mapping):
            return dict(value)
        if isinstance(value, np.generic):
            return value.item()
        raise Error(f"{name} cannot hold {value!r}")

    if not isinstance(mapping, Mapping | None):
        raise Error(f"{name} must be a dict, not {mapping!r}")
    return json.dumps(mapping, default=plain)
