"""Times the fastest Python route from a file of simple returns to a p-value: polars, then float32 BLAS.

usage: python from_file.py FILE RESAMPLES BLOCK
FILE is CSV, Parquet or Feather: a date column and a column for each rule, or the columns date, rule and return.
Starting Python, imports and compiling are not timed.
"""

import json
import sys
import time

import numpy as np
import polars as pl

import blas

path, resamples, block = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
read = {"csv": pl.read_csv, "parquet": pl.read_parquet, "feather": pl.read_ipc}[path.rsplit(".", 1)[1]]
blas.compile_for(np.float32)

start = time.perf_counter()
frame = read(path)
if "rule" in frame.columns:
    frame = frame.pivot("rule", index="date", values="return")
logs = np.log1p(frame.drop("date").to_numpy(), dtype=np.float32)
means = logs.mean(axis=0, dtype=np.float64)
logs -= means.astype(np.float32)
p_value = blas.p_value(logs, means.max(), resamples, block)
print(json.dumps({"seconds": time.perf_counter() - start, "pValue": p_value}))
