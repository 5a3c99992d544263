"""Frames, series, arrays and dicts as columns under a header: what their file would hold."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ._values import column_of, is_from, name_of
from ._wire import Floats, floats

Table = dict[str, Any]

#: Columns that are turned at a time, so that they stay in the cache.
STRIP = 64


def is_frame(value: object) -> bool:
    return any(is_from(value, library, "DataFrame", "LazyFrame") for library in ("pandas", "polars"))


def is_table(value: object) -> bool:
    is_series = any(is_from(value, library, "Series") for library in ("pandas", "polars"))
    return is_series or is_frame(value) or isinstance(value, np.ndarray)


def table_of(value: Any, name: str) -> Table:
    if isinstance(value, Mapping):
        if not any(is_from(column, "pandas") for column in value.values()):
            return _from_columns(value, name)
        value = _joined(value)
    if is_from(value, "pandas"):
        return _from_pandas(value, name)
    if is_from(value, "polars"):
        frame = (value.to_frame() if is_from(value, "polars", "Series") else value).lazy().collect()
        return _from_columns(frame.to_dict(), name)
    array = np.ma.filled(value.astype(float), np.nan) if np.ma.isMaskedArray(value) else np.asarray(value)
    if array.dtype.names:
        return _from_columns({field: array[field] for field in array.dtype.names}, name)
    if array.ndim != 2:
        return _from_columns({"": array}, name)
    columns = columns_of(array) if array.dtype.kind in "fiu" else map(column_of, array.T)
    return {"name": name, "header": [str(place) for place in range(array.shape[1])], "columns": list(columns)}


def columns_of(matrix: Any) -> list[Floats]:
    """A copy of each column, in one piece."""
    if matrix.flags.f_contiguous:
        return list(floats(matrix.T))
    turned = np.empty(matrix.shape[::-1])
    for start in range(0, len(turned), STRIP):
        turned[start : start + STRIP] = np.ascontiguousarray(matrix[:, start : start + STRIP]).T
    return list(turned)


def _joined(series: Mapping[Any, Any]) -> Any:
    """A date that one series lacks stays blank, for the engine to refuse."""
    import pandas as pd

    return pd.DataFrame(series)


def _from_columns(columns: Mapping[Any, Any], name: str) -> Table:
    lengths = {label: len(values) for label, values in columns.items() if hasattr(values, "__len__")}
    first = next(iter(columns), None)
    for label, values in columns.items():
        if label not in lengths or isinstance(values, str):
            raise TypeError(f"{label!r} is a {type(values).__name__}, and not a value for each period.")
        if lengths[label] != lengths[first]:
            raise ValueError(f"{label!r} has {lengths[label]} values, but {first!r} has {lengths[first]}.")
    return {"name": name, **_headings(list(columns)), "columns": [column_of(values) for values in columns.values()]}


def _from_pandas(value: Any, name: str) -> Table:
    frame = value if is_frame(value) else value.to_frame(value.name if value.name is not None else "")
    index = _index_of(frame)
    is_number = [isinstance(dtype, np.dtype) and dtype.kind in "fiu" for dtype in frame.dtypes]
    numbers = iter(columns_of((frame if all(is_number) else frame.loc[:, is_number]).to_numpy(dtype=float)))
    columns = [next(numbers) if is_plain else column_of(frame.iloc[:, at]) for at, is_plain in enumerate(is_number)]
    return {
        "name": name,
        **_headings([*(level.name for level in index), *frame.columns]),
        "levels": [name_of(level) for level in frame.columns.names],
        "columns": [*map(column_of, index), *columns],
    }


def _index_of(frame: Any) -> list[Any]:
    """Its levels, unless it only numbers the rows."""
    index = frame.index
    is_counter = index.name is None and index.nlevels == 1 and index.dtype.kind in "iu"
    is_in_order = is_counter and index.is_monotonic_increasing and (len(index) == 0 or index[-1] < 2**24)
    if is_in_order or (is_counter and any(dtype.kind == "M" for dtype in frame.dtypes)):
        return []
    return [index.get_level_values(level) for level in range(index.nlevels)]


def _headings(labels: list[Any]) -> dict[str, Any]:
    # `reset_index` pads the name of the dates to the number of levels.
    levels = [
        (label if any(map(name_of, label[1:])) else label[:1]) if isinstance(label, tuple) else (label,)
        for label in labels
    ]
    return {"header": list(map(name_of, levels)), "labels": [list(map(name_of, parts)) for parts in levels]}


def with_prices(value: Any, columns: list[int], prices: list[Floats]) -> Any:
    """A copy of `value` with other numbers in these columns of its table. NaN leaves a cell as it is."""

    def merged(old: Any, new: Floats) -> Any:
        return np.where(np.isnan(new), column_of(old), new)

    moved = list(zip(columns, prices, strict=True))
    if isinstance(value, Mapping):
        if any(is_from(column, "pandas") for column in value.values()):
            frame = with_prices(_joined(value), columns, prices)
            return {key: frame[key].loc[series.index].rename(series.name) for key, series in value.items()}
        keys = list(value)
        return {**value, **{keys[column]: merged(value[keys[column]], new) for column, new in moved}}
    if is_from(value, "pandas"):
        frame = value.copy() if is_frame(value) else value.to_frame().copy()
        skipped = len(_index_of(frame))
        for column, new in moved:
            frame.isetitem(column - skipped, merged(frame.iloc[:, column - skipped], new))
        return frame if is_frame(value) else frame.iloc[:, 0].rename(value.name)
    if is_from(value, "polars", "DataFrame"):
        import polars as pl

        olds = [(value.to_series(column), new) for column, new in moved]
        return value.with_columns(pl.Series(old.name, merged(old, new), nan_to_null=True) for old, new in olds)
    raise TypeError("To be permuted, prices must be a pandas or polars frame, a pandas series or a dict of them.")
