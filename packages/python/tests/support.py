"""Made-up markets, and the command to compare with."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd

DAYS = pd.bdate_range("2020-01-01", periods=400, name="date")


def noise(rules=6, seed=1, edge=0.0):
    """Daily returns. The first rule earns `edge` a day."""
    values = np.random.default_rng(seed).normal(0, 0.01, (len(DAYS), rules))
    values[:, 0] += edge
    return pd.DataFrame(values, DAYS, [f"rule {number}" for number in range(rules)])


def closes(seed=2, momentum=0.0):
    """Each day's move repeats `momentum` of the one before."""
    moves = np.random.default_rng(seed).normal(0, 0.01, len(DAYS))
    for day in range(1, len(moves)):
        moves[day] += momentum * moves[day - 1]
    return pd.Series(100 * np.exp(moves.cumsum()), DAYS, name="Close")


def bars(seed=2, momentum=0.0):
    close = closes(seed, momentum)
    start = close.shift().fillna(100) * 1.0001
    high, low = np.maximum(start, close) * 1.002, np.minimum(start, close) * 0.998
    return pd.DataFrame({"Open": start, "High": high, "Low": low, "Close": close, "Volume": 1000})


def command(*args, **options):
    return subprocess.run([sys.executable, "-m", "luckcheck", *args], capture_output=True, text=True, **options)


def command_json(*args):
    done = command(*args, "--json")
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def totals_of(trials, **options):
    """Each rule's total return, as the engine reads it."""
    import luckcheck

    luckcheck.save(trials, "totals.csv", **options)
    return ((1 + pd.read_csv("totals.csv", comment="#", index_col=0)).prod() - 1).to_dict()


def codes(result):
    return [reason.code for reason in result.reasons]
