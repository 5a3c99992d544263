from __future__ import annotations

import operator
import os
from typing import TYPE_CHECKING

from ._engine import ask

if TYPE_CHECKING:
    import pandas as pd


class Ledger:
    """A folder that remembers every attempt, so that retrying cannot buy a pass. Give it to `check` as `ledger`."""

    __module__ = "luckcheck"

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self._folder = os.fspath(folder)

    def __fspath__(self) -> str:
        return self._folder

    def attempts(self) -> pd.DataFrame:
        """A row for each attempt, by its number: its verdict, what changed, and whether it was charged."""
        import pandas as pd

        attempts = ask("review", folder=self._folder)["attempts"]
        return pd.DataFrame(attempts).set_index("number") if attempts else pd.DataFrame()

    def void(self, attempt: int, why: str) -> None:
        """Sets a mistaken attempt aside. Every later result shows why."""
        ask("setAside", folder=self._folder, attempt=operator.index(attempt), why=why)
