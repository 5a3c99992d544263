"""Writes a seeded input for the benchmarks, as the usual libraries write it by default.

usage: python write_input.py LAYOUT RULES WRITER FILE
LAYOUT is wide or long (returns), prices, or minutes (five years of equity). WRITER is polars or pandas.
The extension of FILE is csv, parquet, feather or xlsx.
"""

import sys

import numpy as np
import pandas as pd
import polars as pl

DAYS, MINUTES = 2520, 5 * 365 * 1440
layout, rules, writer, path = sys.argv[1], int(sys.argv[2]), sys.argv[3], sys.argv[4]
random = np.random.default_rng([rules, layout == "prices"])
names = [f"r{rule}" for rule in range(rules)]
dates = pd.bdate_range("2010-01-04", periods=DAYS).date.tolist()

if layout == "minutes":
    equity = {name: np.round(1e4 * np.cumprod(1 + random.normal(0, 3e-4, MINUTES)), 2) for name in names}
    frame = pl.DataFrame({"timestamp": pd.date_range("2019-01-01", periods=MINUTES, freq="min").values, **equity})
elif layout == "prices":
    frame = pl.DataFrame({"date": dates, "close": 100 * np.cumprod(1 + random.normal(0, 0.01, DAYS))})
else:
    frame = pl.DataFrame({"date": dates, **{name: random.normal(0, 0.01, DAYS) for name in names}})
if layout == "long":
    frame = frame.unpivot(index="date", variable_name="rule", value_name="return")

kind = path.rsplit(".", 1)[1].replace("xlsx", "excel")
if writer == "polars":
    getattr(frame, f"write_{kind.replace('feather', 'ipc')}")(path)
else:
    getattr(frame.to_pandas(), f"to_{kind}")(path, **({} if kind == "feather" else {"index": False}))
