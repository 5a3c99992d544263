from typing import Any

from .._search import Market, Run, Search, dates_of, share_of
from .._values import column_of, is_from, name_of


def recognises(value: object) -> bool:
    return is_from(value, "bt", "Result", "Backtest")


def collect(result: Any) -> Search:
    return Search([_run_of(backtest) for backtest in getattr(result, "backtest_list", [result])])


def _run_of(backtest: Any) -> Run:
    if not backtest.has_run:
        raise ValueError(f"The backtest {backtest.name!r} has not run. Give what bt.run returns.")
    strategy, data = backtest.strategy, backtest.data
    times = dates_of(data.index)
    # Its other columns may be signals.
    held = [security for security in strategy.securities if security.positions.any()]
    symbols = dict.fromkeys(security.name for security in held if security.name in data)
    markets = [Market(name_of(symbol), times, column_of(data[symbol])) for symbol in symbols]
    value = sum(column_of(security.values) for security in held)
    # `prices` is the strategy's own index, which leaves out money paid in.
    record = {"equity": column_of(strategy.prices)}
    return Run(name_of(backtest.name), {}, times, record, markets, share_of(value, column_of(strategy.values)))
