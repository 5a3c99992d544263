import math
from typing import Any

import numpy as np

from .._search import params_of
from .._tables import Table, table_of
from .._values import is_from

#: A trial's user attributes. They stay in the study's storage, so parallel and resumed studies keep them.
RETURNS = "luckcheck"
SEARCH = "luckcheck_search"

#: They never look at a result.
BLIND_SAMPLERS = ("BruteForceSampler", "GridSampler", "PartialFixedSampler", "QMCSampler", "RandomSampler")


def record_trial(trial: Any, returns: Any) -> None:
    """Keeps an Optuna trial's simple returns, a pandas Series indexed by date. Then give the study to `check`."""
    if not is_from(returns, "pandas", "Series") or returns.index.dtype.kind in "fiu":
        raise TypeError("The returns must be a pandas Series that is indexed by date or time.")
    import pandas as pd

    index = returns.index
    times = index.to_timestamp(how="end").normalize() if isinstance(index, pd.PeriodIndex) else pd.DatetimeIndex(index)
    keys = np.datetime_as_string(times.tz_localize(None).to_numpy(), "s").tolist()
    values = returns.to_numpy(dtype=float, na_value=np.nan).tolist()
    kept = {key: None if math.isnan(value) else value for key, value in zip(keys, values, strict=True)}
    if len(kept) < len(values):
        raise ValueError("The returns have a time twice. Give each once, and use UTC where clocks go back.")
    # A study does not store its sampler, and may be resumed under another.
    trial.set_user_attr(SEARCH, "fixed" if hasattr(trial, "study") and _is_blind(trial.study.sampler) else "adaptive")
    trial.set_user_attr(RETURNS, kept)


def _is_blind(sampler: Any) -> bool:
    kind = type(sampler)
    inner = [getattr(sampler, name) for name in ("_base_sampler", "_independent_sampler") if hasattr(sampler, name)]
    return kind.__module__.startswith("optuna.") and kind.__name__ in BLIND_SAMPLERS and all(map(_is_blind, inner))


def recognises(value: object) -> bool:
    return is_from(value, "optuna", "Study")


def collect(study: Any, name: str) -> Table:
    """Every trial that started counts. One that was stopped early has no series."""
    trials = [trial for trial in study.get_trials(deepcopy=False) if trial.state.name != "WAITING"]
    complete = [trial for trial in trials if trial.state.name == "COMPLETE"]
    times = {time for trial in complete for time in trial.user_attrs.get(RETURNS, ())}
    if not times:
        raise ValueError("No finished trial has returns. Call luckcheck.record_trial(trial, returns) in the objective.")
    kept = {f"trial {trial.number}": trial for trial in trials if _is_whole(trial, times)}
    pick = f"trial {study.best_trial.number}" if len(study.directions) == 1 else None
    if pick and pick not in kept:
        raise ValueError(f"The best trial, {pick}, has no returns. Call luckcheck.record_trial in every trial.")

    dates = sorted(times)
    records = {rule: trial.user_attrs[RETURNS] for rule, trial in kept.items()}
    columns = {rule: np.array(list(map(record.get, dates)), dtype=float) for rule, record in records.items()}
    recorded = [trial for trial in trials if RETURNS in trial.user_attrs]
    kinds = {trial.user_attrs.get(SEARCH) for trial in (*complete, *recorded)}
    search = {
        "kind": "fixed" if kinds == {"fixed"} else "adaptive",
        "trials": len(trials),
        "failed": sum(trial.state.name == "FAIL" and f"trial {trial.number}" not in kept for trial in trials),
        "pick": pick,
        "space": _space_of(trials, complete),
    }
    return {
        **table_of({"date": dates, **columns}, name),
        "params": {rule: params_of(trial.params) for rule, trial in kept.items()},
        "search": {key: value for key, value in search.items() if value is not None},
        "isRecorded": True,
    }


def _is_whole(trial: Any, times: set[str]) -> bool:
    """A finished trial's gaps are for the engine to refuse. Any other's show that it was cut short."""
    record = trial.user_attrs.get(RETURNS)
    if record is None or trial.state.name == "COMPLETE":
        return record is not None
    is_blank = [value is None or math.isnan(value) for value in record.values()]
    return record.keys() == times and not is_blank[-1] and is_blank == sorted(is_blank, reverse=True)


def _space_of(trials: list[Any], complete: list[Any]) -> float | None:
    """How many rules it could have reached, if all trials drew from the same finite choices."""
    choices = complete[0].distributions
    is_same = all(trial.distributions == choices for trial in complete) and all(
        choices.get(name) == own for trial in trials for name, own in trial.distributions.items()
    )
    sizes = [
        len(one.choices) if hasattr(one, "choices") else one.step and round((one.high - one.low) / one.step) + 1
        for one in choices.values()
    ]
    return float(min(math.prod(sizes), 1e300)) if is_same and sizes and all(sizes) else None
