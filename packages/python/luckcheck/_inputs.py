"""Turns whatever the user holds into the data of a request."""

import os
from collections.abc import Mapping
from dataclasses import replace
from numbers import Number
from typing import Any

import numpy as np

from ._libraries import backtesting, backtrader, bt, optuna, vectorbt
from ._search import Search, pack
from ._tables import Table, is_frame, is_table, table_of
from ._values import is_from, name_of, plain

Data = dict[str, list[Any]]

LIBRARIES = (vectorbt, bt, backtesting, backtrader)


def data_of(value: Any, name: str) -> Data:
    parts = _parts_of(value, name)
    searches = [part for part in parts if isinstance(part, Search)]
    others = [part for part in parts if not isinstance(part, Search)]
    return {"items": [*([pack(searches, name)] if searches else []), *others]}


def _parts_of(value: Any, name: str) -> list[str | Table | Search]:
    if isinstance(value, str | os.PathLike):
        return [os.fspath(value)]
    for library in LIBRARIES:
        if library.recognises(value):
            return [library.collect(value)]
    if optuna.recognises(value):
        return [optuna.collect(value, name)]
    if is_table(value) or _is_columns(value):
        return [table_of(value, name)]
    if isinstance(value, Mapping):
        return [_named(part, key) for key, one in value.items() for part in _parts_of(one, name_of(key))]
    if isinstance(value, list | tuple):
        if value and isinstance(value[0], list | tuple) and _is_columns(value[0]) and len(value) > len(value[0]):
            raise TypeError(f"Each list in {name} could be a period or a rule. Give a dict with a list for each rule.")
        return [part for place, one in enumerate(value) for part in _parts_of(one, f"{name}[{place}]")]
    raise TypeError(
        f"luckcheck cannot read a {type(value).__name__} as {name}. Give a frame, a series, an array, a dict of them, "
        "a path, or the result of vectorbt, bt, Optuna, luckcheck.optimize or luckcheck.run."
    )


def _is_columns(value: Any) -> bool:
    """Whether it is one series in a list, or a dict of series, and not a collection of several inputs."""
    if isinstance(value, Mapping):
        return not any(_is_whole(one) for one in value.values())
    return isinstance(value, list | tuple) and len(value) > 0 and all(isinstance(one, Number | None) for one in value)


def _is_whole(value: Any) -> bool:
    is_matrix = isinstance(value, np.ndarray) and value.ndim > 1
    is_result = any(library.recognises(value) for library in (*LIBRARIES, optuna))
    return is_matrix or is_result or is_frame(value) or isinstance(value, os.PathLike)


def _named(part: Any, key: object) -> Any:
    if not isinstance(part, Search):
        return part
    name = name_of(key)
    runs = [replace(run, name=name if len(part.runs) == 1 else f"{name}: {run.name}") for run in part.runs]
    return Search(runs, part.is_adaptive)


def options_of(options: Mapping[str, Any]) -> dict[str, Any]:
    """None leaves an option out."""
    given = {name: value for name, value in options.items() if value is not None}
    for name in given.keys() & {"positions", "weights"}:
        given[name] = _dated(given[name], given.get("prices"))
    if "weights" in given:
        given["weights"] = _by_rule(given["weights"])
    return {name: _option_of(name, value) for name, value in given.items()}


def _option_of(name: str, value: Any) -> Any:
    if name in ("rule", "ignore"):
        return [name_of(label) for label in value] if isinstance(value, list | set) else name_of(value)
    if name in ("positions", "weights") or _holds_data(value) or (name == "prices" and isinstance(value, list)):
        label = getattr(value, "name", None) if name == "benchmark" and not is_frame(value) else None
        return data_of(value, label if isinstance(label, str) and label else name)
    return plain(value)


def _holds_data(value: Any) -> bool:
    """Other lists and dicts, such as `accept` and `columns`, hold only words and column numbers."""
    parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else []
    if any(not isinstance(part, str | int) for part in parts):
        return True
    return is_table(value) or (_is_whole(value) and not isinstance(value, os.PathLike))


def _dated(positions: Any, prices: Any) -> Any:
    """An array with a row for each bar has the dates of the prices."""
    if not (isinstance(positions, np.ndarray) and is_from(prices, "pandas") and len(positions) == len(prices)):
        return positions
    import pandas as pd

    return pd.DataFrame(positions, prices.index)


def _by_rule(weights: Any) -> Any:
    """Columns on several levels hold several rules. The symbols are the level of that name, or else the last."""
    if not is_from(weights, "pandas", "DataFrame") or weights.columns.nlevels == 1:
        return weights
    names = [str(level).lower() for level in weights.columns.names]
    level = names.index("symbol") if "symbol" in names else len(names) - 1
    rules, symbols = weights.columns.droplevel(level), weights.columns.get_level_values(level)
    places: dict[Any, list[int]] = {}
    for place, rule in enumerate(rules):
        places.setdefault(rule, []).append(place)
    return {rule: weights.iloc[:, own].set_axis(symbols[own], axis=1) for rule, own in places.items()}
