"""Shows a cell's last result under it, also where the cell only assigns it."""

from __future__ import annotations

import html
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._result import Result

_unshown: list[Result] = []


def frame_for(result: Result) -> str:
    """The report has styles of its own, which must not reach the notebook."""
    _unshown[:] = [other for other in _unshown if other is not result]
    style = "width: 100%; height: 46em; border: 0; resize: vertical"
    page = html.escape(result.to_html())
    return f'<iframe title="luckcheck" sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'


def find_shell() -> Any:
    """None outside a notebook."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None


def show_after_cell(result: Result) -> None:
    shell = find_shell()
    if shell is None:
        return
    _unshown[:] = [result]
    if _show not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _show)


def _show(_: object) -> None:
    while _unshown:
        sys.modules["IPython.display"].display(_unshown.pop())
