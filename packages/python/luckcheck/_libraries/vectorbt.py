from typing import Any

import numpy as np

from .._search import Market, Run, Search, dates_of, params_of, share_of
from .._tables import columns_of
from .._values import is_from, name_of


def recognises(value: object) -> bool:
    return is_from(value, "vectorbt", "Portfolio")


def collect(portfolio: Any) -> Search:
    """A run for each column, or for each group of columns."""
    wrapper = portfolio.wrapper
    times, labels = dates_of(wrapper.index), wrapper.get_columns()
    markets = _markets_of(portfolio, times)
    traded: list[dict[int, Market]] = [{} for _ in labels]
    for group, market in zip(wrapper.grouper.get_groups(), markets, strict=True):
        traded[group][id(market)] = market
    equities = _columns(portfolio.value())
    held = _columns(portfolio.asset_value()) if len(set(map(id, markets))) == 1 else None
    capitals = np.broadcast_to(portfolio.init_cash, len(labels))
    levels = [name or f"level {level + 1}" for level, name in enumerate(labels.names)]

    runs = []
    for place, (label, equity, capital) in enumerate(zip(labels, equities, capitals, strict=True)):
        values = label if labels.nlevels > 1 else [label] if labels.name else []
        # With init_cash="auto", a rule that never trades gets no money at all.
        is_idle = capital == 0 and not equity.any()
        runs.append(
            Run(
                name_of(label),
                params_of(dict(zip(levels, values, strict=False))),
                times,
                {"returns": equity} if is_idle else {"equity": equity, "capital": _finite(capital)},
                list(traded[place].values()),
                share_of(held[place], equity) if held else None,
            )
        )
    return Search(runs)


def _finite(capital: float) -> float:
    if np.isfinite(capital):
        return float(capital)
    raise ValueError('Endless cash has no returns. Make the portfolio with a number as init_cash, or with "auto".')


def _columns(values: Any) -> list[Any]:
    return columns_of(np.asarray(values).reshape(len(values), -1))


def _markets_of(portfolio: Any, times: Any) -> list[Market]:
    """The market of each column. A grid repeats its prices, and one level of its labels may name them."""
    columns = portfolio.wrapper.columns
    distinct: dict[bytes, Market] = {}
    closes = np.broadcast_to(np.asarray(portfolio.close).reshape(len(portfolio.close), -1), portfolio.wrapper.shape_2d)
    if (closes == closes[:, :1]).all():
        markets = [Market(None, times, columns_of(closes[:, :1])[0])] * len(columns)
    else:
        markets = [distinct.setdefault(close.tobytes(), Market(None, times, close)) for close in columns_of(closes)]
    count = len(set(map(id, markets)))
    for level in sorted(range(columns.nlevels), key=lambda level: (columns.names[level] != "symbol", -level)):
        labels = columns.get_level_values(level)
        is_symbol = count > 1 or columns.names[level] == "symbol"
        if is_symbol and len(set(labels)) == len(set(zip(labels, map(id, markets), strict=True))) == count:
            for market, label in zip(markets, labels, strict=True):
                market.symbol = name_of(label)
            break
    return markets
