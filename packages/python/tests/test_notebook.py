import html
from pathlib import Path

import pytest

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
