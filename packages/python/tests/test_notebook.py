import html
import re
from pathlib import Path

import pytest
from support import closes

nbclient = pytest.importorskip("nbclient")
nbformat = pytest.importorskip("nbformat")

ROOT = Path(__file__).parents[3]


def reports_in(cell):
    pages = [output.get("data", {}).get("text/html", "") for output in cell.get("outputs", [])]
    return [html.unescape(page) for page in pages if page.startswith("<iframe")]


def test_the_example_runs_and_each_cell_shows_its_last_report_once():
    notebook = nbformat.read(ROOT / "examples/notebook/vectorbt.ipynb", as_version=4)
    example = len(notebook.cells)
    more = [
        "luckcheck.check(pf[10])",
        "for rule in (10, 20): luckcheck.check(pf[rule])",
        "quiet = luckcheck.check(pf, show=False)",
    ]
    notebook.cells += [nbformat.v4.new_code_cell(code) for code in more]
    # Over a socket file, so that the kernel opens no port.
    client = nbclient.NotebookClient(notebook, timeout=300)
    client.create_kernel_manager().transport = "ipc"
    client.execute(cleanup_kc=True)

    (report,) = [page for cell in notebook.cells[:example] for page in reports_in(cell)]
    assert Path("report.html").read_text("utf8") in report
    assert "<title>Fail: " in report and "fast_window" in report
    assert [len(reports_in(cell)) for cell in notebook.cells[example:]] == [1, 1, 0]


def test_the_snippets_of_the_manual_run():
    import vectorbt as vbt

    close = closes(momentum=0.5)
    signal = close.diff() > 0
    names = {
        "close": close,
        "pf": vbt.Portfolio.from_signals(close, signal.vbt.tile(2, keys=["a", "b"]), ~signal),
        "backtest": lambda close, lag: (close.diff(lag) > 0).shift(fill_value=False) * close.pct_change(),
    }
    snippets = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/python.md").read_text("utf8"), re.S | re.M)
    # These two libraries have tests of their own, where they are installed.
    for snippet in [one for one in snippets if not re.search(r"luckcheck\.(optimize|run)\(", one)]:
        exec(snippet.replace("n_trials=200", "n_trials=3"), names)
    names["test_the_edge_is_real"]()
    assert names["result"].confirmations[-1].method == "rerun"
