"""Times luckcheck.check on a DataFrame: the first call of a process, which starts the engine, and later ones.

usage: python python.py RETURNS.f64 DAYS RULES
"""

import json
import statistics
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

sys.path.insert(0, str(Path(__file__).parents[1] / "packages/python"))
import luckcheck

days, rules = map(int, sys.argv[2:])
# By rows, as NumPy makes arrays, which is the slower order for us.
returns = np.ascontiguousarray(np.expm1(np.fromfile(sys.argv[1])).reshape(rules, days).T)
frame = pd.DataFrame(returns, pd.bdate_range("2010-01-01", periods=days), copy=False).add_prefix("rule ")


def timed() -> float:
    start = time.perf_counter()
    luckcheck.check(frame, block=10, progress=False)
    return time.perf_counter() - start


print(json.dumps({"first": timed(), "later": statistics.median(timed() for _ in range(3))}))
