"""Chance that repeats, for the tests and the programs that they start.

A student's id is random, and decides the order of their options and ties between two copies of
their work. Class codes, secret words and pairings are random too. Here all of those come from a
name and from PYTHONHASHSEED, so that `PYTHONHASHSEED=7 python3 start.py test` tries other luck.
"""

import os
import random
from contextlib import suppress
from itertools import count
from pathlib import Path


def seed(name: str) -> None:
    """Seed `random`, and also `secrets`, for the rest of this process or until the next call."""
    dice = random.Random(f"{os.environ.get('PYTHONHASHSEED')} {name}")
    random.seed(dice.random())
    for method in ("getrandbits", "randbytes", "random"):
        setattr(random.SystemRandom, method, getattr(dice, method))


def seed_in_turn(folder: str) -> None:
    """Seed one of several processes, which must not make the same ids. Each signs in `folder`."""
    for turn in count():
        with suppress(FileExistsError):
            Path(folder, str(turn)).touch(exist_ok=False)
            seed(f"process {turn}")
            return
