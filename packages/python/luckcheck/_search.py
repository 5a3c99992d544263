"""What every backtester's plugin gives: its runs, and what it knows of the search."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ._values import Param, column_of, param_of
from ._wire import Floats

Times = dict[str, Any]


@dataclass
class Market:
    symbol: str | None
    times: Times | None
    close: Floats


@dataclass
class Run:
    name: str
    params: dict[str, Param]
    times: Times | None
    #: As the engine's trials have it: `equity`, with or without `capital`, or `returns`.
    record: dict[str, Any]
    #: Those that it trades.
    markets: Sequence[Market] = ()
    #: The share of the account in the market, at each close.
    positions: Floats | None = None


@dataclass
class Search:
    runs: list[Run] = field(default_factory=list)
    is_adaptive: bool = False
    pick: Run | None = None


def dates_of(index: Any) -> Times | None:
    """None for an index that only counts bars."""
    import pandas as pd

    if index.dtype.kind in "fiu":
        return None
    times: Times = column_of(pd.to_datetime(index) if index.dtype.kind == "O" and not hasattr(index, "freq") else index)
    return times


def share_of(held: Any, equity: Any) -> Floats:
    with np.errstate(all="ignore"):
        return np.where(equity > 0, np.nan_to_num(held / equity), 0.0)


def params_of(params: Mapping[Any, Any]) -> dict[str, Param]:
    return {str(name): param_of(value) for name, value in params.items()}


def name_runs(runs: Sequence[Run]) -> None:
    """Names each after the parameters that tell the runs apart, where it has any."""
    keys = dict.fromkeys(key for run in runs for key in run.params)
    varied = [key for key in keys if len({run.params.get(key) for run in runs}) > 1]
    for run in runs:
        run.name = " ".join(f"{key}={run.params[key]}" for key in varied if key in run.params) or run.name


def pack(searches: Sequence[Search], name: str) -> dict[str, Any]:
    """The searches as one, with each market once."""
    runs = [run for search in searches for run in search.runs]
    names = dict(zip(map(id, runs), _distinct(run.name for run in runs), strict=True))
    markets, symbols = _markets_of(runs)
    pick = searches[0].pick if len(searches) == 1 else None

    def trial_of(run: Run) -> dict[str, Any]:
        trial = {"name": names[id(run)], "params": run.params, **run.record}
        if run.times:
            trial["times"] = run.times
        traded = {symbols[id(market)] for market in run.markets if market.times}
        if len(markets) > 1 and len(traded) == 1:
            symbol = traded.pop()
            others = {key: value for key, value in run.params.items() if key.lower() != "symbol" and value != symbol}
            trial["params"] = {**others, "symbol": symbol}
        # One figure for several markets would not say what was held.
        if len(markets) == 1 and run.positions is not None:
            trial["listedPositions"] = run.positions
        return trial

    return {
        "name": name,
        "runs": [trial_of(run) for run in runs],
        "markets": markets,
        "search": {
            "kind": "adaptive" if any(search.is_adaptive for search in searches) else "fixed",
            **({"pick": names[id(pick)]} if pick else {}),
        },
    }


def _markets_of(runs: Sequence[Run]) -> tuple[list[dict[str, Any]], dict[int, str]]:
    """The distinct markets, and the symbol of every `Market` by its id."""
    given = {id(market): market for run in runs for market in run.markets if market.times}
    keys = {place: market.close.tobytes() for place, market in given.items()}
    distinct = {key: given[place] for place, key in reversed(keys.items())}
    order = list(dict.fromkeys(keys.values()))
    symbols = dict(zip(order, _distinct(distinct[key].symbol or "market" for key in order), strict=True))
    markets = [{"symbol": symbols[key], "times": distinct[key].times, "close": distinct[key].close} for key in order]
    return markets, {place: symbols[key] for place, key in keys.items()}


def _distinct(names: Iterable[str]) -> list[str]:
    """A name that is taken gets a number."""
    taken: dict[str, None] = {}
    counts: dict[str, int] = {}
    for name in names:
        own = name
        while own in taken:
            counts[name] = counts.get(name, 1) + 1
            own = f"{name} #{counts[name]}"
        taken[own] = None
    return list(taken)
