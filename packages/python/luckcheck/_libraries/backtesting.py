import pickle
import tempfile
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np

from .._search import Market, Run, Search, dates_of, name_runs, params_of, share_of
from .._values import is_from
from .._wire import floats

#: The attribute of the best run's strategy that holds the search.
SEARCH = "_luckcheck_search"


def optimize(backtest: Any, /, **arguments: Any) -> Any:
    """In place of backtesting.py's `backtest.optimize(...)`, with the same arguments and the same result.

    Give that result to `check`: it also holds every trial's equity, which `optimize` throws away.
    """
    with tempfile.TemporaryDirectory(prefix="luckcheck-") as folder:
        watched = copy(backtest)
        watched.run = _Recorder(backtest, Path(folder))
        output = watched.optimize(**arguments)
        runs: list[Run] = [pickle.loads(path.read_bytes()) for path in Path(folder).iterdir()]
    stats = output[0] if isinstance(output, tuple) else output
    # For `backtest.plot()`.
    backtest._results = stats

    (best,) = _search_of(stats).runs
    # The best one runs twice.
    distinct = {_key_of(run): replace(run, times=best.times, markets=best.markets) for run in [*runs, best]}
    runs = [distinct[key] for key in sorted(distinct)]
    name_runs(runs)
    search = Search(runs, arguments.get("method", "grid") != "grid", distinct[_key_of(best)])
    setattr(stats["_strategy"], SEARCH, search)
    return output


class _Recorder:
    """Stands in for `run`, in whichever process or thread the library calls it, and leaves each run in a file."""

    def __init__(self, backtest: Any, folder: Path) -> None:
        self.backtest, self.folder = backtest, folder

    def __call__(self, **params: Any) -> Any:
        stats = copy(self.backtest).run(**params)
        # Older releases start with a run of the defaults, only to learn the names of the statistics.
        if params:
            (self.folder / uuid4().hex).write_bytes(pickle.dumps(_run_of(stats)))
        return stats


def recognises(value: Any) -> bool:
    stats = value[0] if isinstance(value, tuple) and value else value
    is_stats = is_from(stats, "pandas", "Series") and stats.dtype == object and "_equity_curve" in stats.index
    # `optimize` may return a heatmap after them.
    is_alone = not isinstance(value, tuple) or not any(map(recognises, value[1:]))
    return (is_stats and is_alone) or is_from(value, "backtesting", "Backtest")


def collect(output: Any) -> Search:
    if is_from(output, "backtesting", "Backtest"):
        raise TypeError("A Backtest does not keep its trials. Give what luckcheck.optimize(backtest, ...) returns.")
    stats = output[0] if isinstance(output, tuple) else output
    return getattr(stats["_strategy"], SEARCH, None) or _search_of(stats)


def _search_of(stats: Any) -> Search:
    index = stats["_equity_curve"].index
    rows = _kept_rows(index)
    times = dates_of(index[rows])
    market = Market(None, times, floats(stats["_strategy"].data.Close)[rows])
    run = replace(_run_of(stats), times=times, markets=[market])
    return Search([replace(run, name=str(stats["_strategy"]))])


def _run_of(stats: Any) -> Run:
    """Without the times and the market, which all runs share."""
    strategy, curve = stats["_strategy"], stats["_equity_curve"]["Equity"]
    equity, units = floats(curve), np.zeros(len(curve))
    for trade in (*strategy.closed_trades, *strategy.trades):
        units[trade.entry_bar : trade.exit_bar] += trade.size
    positions = share_of(units * floats(strategy.data.Close), equity)
    rows = _kept_rows(curve.index)
    return Run(
        type(strategy).__name__, params_of(strategy._params), None, {"equity": equity[rows]}, (), positions[rows]
    )


def _kept_rows(index: Any) -> Any:
    """The first bar, and the last of each day. A thousand runs on minutes would not fit in memory."""
    if index.dtype.kind != "M":
        return slice(None)
    days = index.tz_localize(None).to_numpy().astype("datetime64[D]")
    return np.unique(np.r_[0, np.flatnonzero(days[1:] != days[:-1]), len(days) - 1])


def _key_of(run: Run) -> tuple[str, bytes]:
    return str(sorted(run.params.items())), run.record["equity"].tobytes()
