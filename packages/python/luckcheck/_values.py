"""Single values and columns, as a message holds them."""

import datetime
import math
import os
from typing import Any

import numpy as np

from ._wire import floats

Param = str | float | bool


def is_from(value: object, library: str, *names: str) -> bool:
    """Like `isinstance`, without importing the library."""
    return any(
        kind.__module__.partition(".")[0] == library and (not names or kind.__name__ in names)
        for kind in type(value).__mro__
    )


def param_of(value: Any) -> Param:
    if isinstance(value, np.number | np.bool_) and not isinstance(value, np.timedelta64):
        value = value.item()
    if isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    # The address in a function's text would give the rule another name in every process.
    return str(getattr(value, "__name__", value))


def name_of(label: object) -> str:
    """The name of the rule in a column with this label."""
    if not isinstance(label, tuple):
        return "" if label is None else str(param_of(label))
    return f"({', '.join(map(name_of, label))})" if len(label) > 1 else name_of(label[0])


def plain(value: Any) -> Any:
    """An option's value, as JSON."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, datetime.date | np.datetime64):
        return str(value)[:10]
    if isinstance(value, dict):
        return {str(key): plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set):
        return [plain(part) for part in value]
    return param_of(value)


def times_of(clock: Any, utc: Any = None) -> dict[str, Any]:
    """From the readings of a clock, as datetime64. Where it has a zone, `utc` has the same moments."""

    def milliseconds(times: Any) -> Any:
        return (np.asarray(times, dtype="datetime64[ms]") - np.datetime64(0, "ms")) / np.timedelta64(1, "ms")

    if utc is None:
        return {"times": milliseconds(clock)}
    times = milliseconds(utc)
    return {"times": times, "offsets": np.round((milliseconds(clock) - times) / 60_000)}


def column_of(values: Any) -> Any:
    """Numbers and times stay arrays. All else is left for the engine to read, as it would a file's cells."""
    if is_from(values, "pandas"):
        return _from_pandas(values)
    if is_from(values, "polars"):
        if getattr(values.dtype, "time_zone", None):
            clocks = (values, values.dt.convert_time_zone("UTC"))
            return times_of(*(clock.dt.replace_time_zone(None).to_numpy() for clock in clocks))
        values = values.cast(float) if values.dtype.is_numeric() else values
        values = values.to_numpy()
    array = np.asarray(values)
    if array.ndim != 1:
        raise TypeError(f"A column needs one value for each period, and this one has the shape {array.shape}.")
    if array.dtype.kind in "fiu":
        return floats(array)
    return times_of(array) if array.dtype.kind == "M" else [_cell_of(value) for value in array]


def _from_pandas(values: Any) -> Any:
    import pandas as pd

    if isinstance(values.dtype, pd.PeriodDtype):
        periods = pd.PeriodIndex(values)
        start, end = (periods.to_timestamp(how=how) for how in ("start", "end"))
        # A week's or a month's return is known on its last day.
        return times_of(start.where(start >= end.normalize(), end.normalize()))
    if values.dtype.kind == "M":
        times = pd.DatetimeIndex(values)
        return times_of(times.tz_localize(None), times.tz_convert(None) if times.tz else None)
    if values.dtype.kind in "fiu":
        return floats(values.to_numpy(dtype=float, na_value=np.nan))
    cells = zip(values, pd.isna(values), strict=True)
    return [None if is_blank else _cell_of(value) for value, is_blank in cells]


def _cell_of(value: Any) -> str | float | None:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    cell = param_of(value)
    return str(cell).strip() or None if isinstance(cell, str | bool) else cell
