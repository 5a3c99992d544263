from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from . import _notebook
from ._engine import ask, engine
from ._inputs import data_of, options_of
from ._result import Result
from ._tables import is_frame, with_prices

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._generated import CheckOptions, SaveOptions, SettleOptions

Prices = TypeVar("Prices")


def check(
    results: Any = None, /, *, show: bool = True, progress: bool | None = None, **options: Unpack[CheckOptions]
) -> Result:
    """Is the best rule better than the luckiest of that many worthless ones?

    `results` holds every rule that was tried: a frame, series, array or dict of returns or equity, with a column
    for each rule; a path; a vectorbt portfolio, a bt result or an Optuna study; what `optimize` or `run` returned;
    or a list or dict of those. In its place, give `positions` or `weights`, with `prices`.

    The options are those of `luckcheck check --help` in snake case, such as `prices`, `benchmark`, `trials` and
    `from_`, and `ledger`. In a notebook, the report appears under the cell unless `show` is false. Long work draws
    a progress bar in terminals and notebooks, or as `progress` says.

    Raises `InputError` for input that cannot be tested.
    """
    with engine() as own:
        call = _call_of(results, options)
        result = Result(own.ask({"command": "check", **call}, progress), call)
    if show:
        _notebook.show_after_cell(result)
    return result


def assert_passes(results: Any = None, /, **options: Unpack[CheckOptions]) -> Result:
    """As `check`, but any other verdict than a pass raises an `AssertionError` that explains it.

    It also takes a `Result`, such as that of `settle`.
    """
    __tracebackhide__ = True
    if isinstance(results, Result) and options:
        raise TypeError("A result has its verdict already. Give the options to the call that made it.")
    result = results if isinstance(results, Result) else check(results, show=False, **options)
    if not result:
        raise AssertionError(f"\n{result}")
    return result


def settle(
    search: Callable[[Prices], Any],
    prices: Prices,
    /,
    *,
    show: bool = True,
    progress: bool | None = None,
    **options: Unpack[SettleOptions],
) -> Result:
    """Judges an adaptive search, such as a genetic or Bayesian one, by running it again on permuted prices.

    `search` takes prices, in the form in which they are given here, and returns its trials as `check` takes them.
    It runs once on the real prices. Only if reruns could turn the verdict into a pass, it runs again: 29 times for
    a clear pass, and at most 99 at the default alpha.
    """
    several = isinstance(prices, Mapping) and any(map(is_frame, prices.values()))
    tables: dict[Any, Any] = prices if several else {None: prices}  # type: ignore[assignment]

    def run(moved: list[dict[str, Any]]) -> Any:
        own = {
            key: with_prices(table, cells["columns"], cells["values"])
            for (key, table), cells in zip(tables.items(), moved, strict=True)
        }
        return data_of(search(own if several else own[None]), "trials")  # type: ignore[arg-type]

    with engine() as own:
        call = {"prices": data_of(prices, "prices"), "options": options_of(options)}
        # The search may write to its prices, so the real run gets a copy too.
        call["trials"] = run([{"columns": [], "values": []}] * len(tables))
        result = Result(own.ask({"command": "check", **call}, progress, run), call)
    if show:
        _notebook.show_after_cell(result)
    return result


def save(results: Any, path: str | os.PathLike[str], /, **options: Unpack[SaveOptions]) -> None:
    """Writes the trials as one CSV table, with what is known of the search, for the `luckcheck` command."""
    ask("saveTrials", path=os.fspath(path), **_call_of(results, options))


def _call_of(results: Any, options: Mapping[str, Any]) -> dict[str, Any]:
    return {"options": options_of(options), **({} if results is None else {"trials": data_of(results, "trials")})}
