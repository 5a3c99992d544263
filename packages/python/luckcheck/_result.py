from __future__ import annotations

import os
from functools import cached_property
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from . import _notebook
from ._engine import engine
from ._generated import OPTIONAL_FIELDS, Fields

if TYPE_CHECKING:
    import pandas as pd

    from ._wire import Floats


class Lenient:
    """A field that does not apply is None. Type checkers still refuse any other name."""

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> None:
            if name not in OPTIONAL_FIELDS:
                raise AttributeError(f"There is no field {name!r}.")


class Record(Lenient, SimpleNamespace):
    """A part of a result."""


def to_record(value: Any) -> Any:
    if isinstance(value, list):
        return [to_record(part) for part in value]
    if not isinstance(value, dict):
        return value
    return Record(**{key: part if key == "params" else to_record(part) for key, part in value.items()})


class Result(Lenient, Fields):
    """A verdict and its evidence, with the fields of `luckcheck check --json` in snake case.

    It is true only for a pass. Printed, it explains itself; in a notebook, it shows the report.
    """

    __module__ = "luckcheck"

    #: The best score by luck in each resample, ascending.
    null_distribution: Floats

    def __init__(self, answer: dict[str, Any], call: dict[str, Any]) -> None:
        self._answer = answer
        self._call = call
        self._cwd = os.getcwd()
        vars(self).update((key, to_record(value)) for key, value in answer["fields"].items() if key != "rules")

    @cached_property
    def rules(self) -> pd.DataFrame:
        """A row for each rule, best first: its parameters, its yearly return and its p-values."""
        import pandas as pd

        table = pd.DataFrame(self._answer["fields"]["rules"]).set_index("name")
        params = pd.DataFrame(list(table.pop("params")), table.index)
        return params.join(table, lsuffix="_param")

    @cached_property
    def diagnostics(self) -> Record:
        """Slower second opinions, such as the probability of overfitting. None changes the verdict."""
        diagnostics: Record = to_record(self._recall("diagnose"))
        return diagnostics

    def to_dict(self) -> dict[str, Any]:
        """The fields, as JSON could hold them."""
        return {key: value for key, value in self._answer["fields"].items() if key != "null_distribution"}

    def to_html(self) -> str:
        """The report, as one self-contained page."""
        return self._page

    def to_markdown(self) -> str:
        return str(self._recall("render", extension=".md"))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the report that the file's extension names: .html, .md, .txt, .json, or .xml for JUnit."""
        self._recall("saveReport", path=os.path.abspath(path))

    @cached_property
    def _page(self) -> str:
        return str(self._recall("render", extension=".html"))

    def _recall(self, command: str, **request: Any) -> Any:
        # Its paths are relative to the folder in which it was checked.
        cwd = {"cwd": self._cwd} if os.path.isdir(self._cwd) else {}
        with engine() as own:
            return own.ask(
                {"command": command, **self._call, "sealed": self._answer["sealed"], **cwd, **request}, False
            )

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_dict() == other.to_dict()

    def __reduce__(self) -> tuple[Any, ...]:
        return Result, (self._answer, self._call), {"_cwd": self._cwd}

    def __repr__(self) -> str:
        return str(self._answer["text"])

    def _repr_html_(self) -> str:
        return _notebook.frame_for(self)
