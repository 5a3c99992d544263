"""Is your optimizer's best trading rule better than luck?

Give `check` every rule that was tried. This package only collects them: the bundled engine does the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._errors import EngineError, InputError

_HOMES = {
    "Ledger": "._ledger",
    "Result": "._result",
    "assert_passes": "._api",
    "check": "._api",
    "optimize": "._libraries.backtesting",
    "record_trial": "._libraries.optuna",
    "run": "._libraries.backtrader",
    "save": "._api",
    "settle": "._api",
}

if TYPE_CHECKING:
    from ._api import assert_passes, check, save, settle
    from ._ledger import Ledger
    from ._libraries.backtesting import optimize
    from ._libraries.backtrader import run
    from ._libraries.optuna import record_trial
    from ._result import Result
else:
    # Loaded on first use, so that the command starts without NumPy.
    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version(__name__)
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__() -> list[str]:
        return list(__all__)


__all__ = [
    "EngineError",
    "InputError",
    "Ledger",
    "Result",
    "assert_passes",
    "check",
    "optimize",
    "record_trial",
    "run",
    "save",
    "settle",
]
