"""Times one task in the tools that a user would pick instead. Loading the returns is not timed.

usage: python in_memory.py TASK DAYS RULES RESAMPLES BLOCK RETURNS.f64
RETURNS.f64 is raw float64, one rule after another.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

task, path = sys.argv[1], sys.argv[6]
days, rules, resamples, block = map(int, sys.argv[2:6])
returns = np.fromfile(path).reshape(rules, days)
settings = {"block_size": block, "reps": resamples, "seed": 1}

# arch and numba have an environment each.
if task.startswith("blas"):
    import blas

    dtype = {"blas64": np.float64, "blas32": np.float32}[task]
    blas.compile_for(dtype)
elif task != "one-rule":
    from arch import bootstrap

    losses = np.ascontiguousarray(-returns.T)


def with_blas() -> float:
    means = returns.mean(axis=1)
    return blas.p_value(np.subtract(returns, means[:, None], dtype=dtype).T, means.max(), resamples, block)


def with_arch() -> float:
    test = bootstrap.SPA(np.zeros(days), losses, **settings)
    test.compute()
    return float(test.pvalues["upper"])


def one_rule() -> float:
    # Batches that fit the cache, and 32-bit indexes, are the fastest plain NumPy that we found.
    mean = returns[0].mean()
    centred, random, hits = returns[0] - mean, np.random.default_rng(1), 0
    for done in range(0, resamples, 500):
        drawn = random.integers(0, days, (min(500, resamples - done), days), dtype=np.int32)
        hits += int((centred.take(drawn).mean(axis=1) >= mean).sum())
    return (hits + 1) / (resamples + 1)


TASKS: dict[str, Callable[[], Any]] = {
    "blas64": with_blas,
    "blas32": with_blas,
    "arch": with_arch,
    "one-rule": one_rule,
    "step-down": lambda: bootstrap.StepM(np.zeros(days), losses, **settings).compute(),
    "confidence-set": lambda: bootstrap.MCS(losses, 0.05, **settings).compute(),
    "block-length": lambda: bootstrap.optimal_block_length(losses),
}
start = time.perf_counter()
result = TASKS[task]()
print(json.dumps({"seconds": time.perf_counter() - start, "pValue": result if isinstance(result, float) else None}))
