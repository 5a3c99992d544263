from dataclasses import replace
from typing import Any

import numpy as np

from .._search import Market, Run, Search, name_runs, params_of, share_of
from .._values import Param, is_from, times_of
from .._wire import floats

ANALYZER = "luckcheck"


def run(cerebro: Any, /, **arguments: Any) -> Any:
    """In place of backtrader's `cerebro.run(...)`, with the same arguments and the same result.

    Give that result to `check`: each run also has an analyzer with its daily equity, prices and positions.
    """
    from .backtrader_analyzer import Days

    cerebro.addanalyzer(Days, _name=ANALYZER)
    try:
        return cerebro.run(**arguments)
    finally:
        cerebro.analyzers[:] = [entry for entry in cerebro.analyzers if entry[0] is not Days]


def recognises(value: object) -> bool:
    if isinstance(value, list):
        # A strategy can skip itself, which leaves its run empty.
        first = next((part for part in value if not isinstance(part, list) or part), None)
        return recognises(first)
    return is_from(value, "backtrader", "Strategy", "OptReturn", "Cerebro")


def collect(results: Any) -> Search:
    if is_from(results, "backtrader", "Cerebro"):
        raise TypeError("A Cerebro does not keep its trials. Give what luckcheck.run(cerebro) returns.")
    runs = _runs_in(results)
    name_runs(runs)
    return Search(runs)


def _runs_in(results: Any) -> list[Run]:
    if not isinstance(results, list):
        return [_run_of(results)]
    runs = [run for part in results for run in _runs_in(part)]
    records = {np.hstack(list(run.record.values())).tobytes() for run in runs}
    # Strategies that ran together share one account. A list that was flattened holds several runs.
    return [_joined(runs)] if len(records) == 1 and not any(isinstance(part, list) for part in results) else runs


def _joined(runs: list[Run]) -> Run:
    params: dict[str, Param] = {}
    for number, run in enumerate(runs, 1):
        params.update({f"{key}_{number}" if key in params else key: value for key, value in run.params.items()})
    markets = [market for run in runs for market in run.markets]
    return replace(runs[0], name=" + ".join(run.name for run in runs), params=params, markets=markets)


def _run_of(strategy: Any) -> Run:
    name = getattr(strategy, "strategycls", type(strategy)).__name__
    params = params_of(strategy.params._getkwargs())
    if ANALYZER in strategy.analyzers.getnames():
        days = strategy.analyzers.getbyname(ANALYZER)
        times = times_of(list(days.rows))
        equity, value, held, *closes = map(floats, zip(*days.rows.values(), strict=True))
        markets = [Market(symbol, times, closes[place]) for place, symbol in sorted(days.traded.items())]
        return Run(name, params, times, {"equity": equity, "capital": days.capital}, markets, share_of(held, value))
    returns = next((analyzer.get_analysis() for analyzer in strategy.analyzers if _is_daily(analyzer)), None)
    if returns is None:
        raise ValueError("These runs kept no daily returns. Run them with luckcheck.run(cerebro), not cerebro.run().")
    return Run(name, params, times_of(list(returns)), {"returns": floats(list(returns.values()))})


def _is_daily(analyzer: Any) -> bool:
    """Whether it has the account's own returns, for each day or finer."""
    from backtrader import TimeFrame, analyzers

    return type(analyzer) is analyzers.TimeReturn and analyzer.p.data is None and analyzer.timeframe <= TimeFrame.Days
