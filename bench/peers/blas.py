"""The expert's Reality Check: how often each day is drawn, times the returns, in one threaded BLAS product."""

from typing import Any

import numpy as np
from numba import njit, prange
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
BATCH = 2000


@njit(parallel=True)
def count_draws(counts: Floats, restart: float) -> None:
    days = counts.shape[1]
    for resample in prange(counts.shape[0]):
        left = days
        while left:
            day, length = np.random.randint(days), min(left, np.random.geometric(restart))
            left -= length
            for _ in range(length):
                counts[resample, day] += 1
                day = day + 1 if day + 1 < days else 0


def compile_for(dtype: type) -> None:
    """Call it before the clock starts."""
    count_draws(np.zeros((2, 2), dtype), 0.5)


def p_value(centred: Floats, best_mean: float, resamples: int, block: float) -> float:
    """`centred` has a row for each day and a column for each rule."""
    hits, days = 0, len(centred)
    for done in range(0, resamples, BATCH):
        counts = np.zeros((min(BATCH, resamples - done), days), centred.dtype)
        count_draws(counts, 1 / block)
        hits += int(((counts @ centred).max(axis=1) / days >= best_mean).sum())
    return (hits + 1) / (resamples + 1)
