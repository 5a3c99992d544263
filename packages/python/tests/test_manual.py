import re
from pathlib import Path

import numpy as np
import pytest
from support import DAYS, closes, codes

pytest.importorskip("vectorbt")
pytest.importorskip("optuna")

DOCS = Path(__file__).parents[3] / "docs"


def snippets_of(page):
    return re.findall(r"^```python\n(.*?)^```", (DOCS / page).read_text("utf8"), re.S | re.M)


def test_the_guide_leads_to_settled_verdicts_and_the_reference_runs():
    # The trend turns every 100 days.
    trend = np.exp(0.006 * np.abs(np.arange(len(DAYS)) % 200 - 100))
    (closes() * trend).rename("close").to_csv("prices.csv")
    names, results = {}, []
    for snippet in snippets_of("guides/vectorbt-and-optuna.md"):
        # A short search, and the same one each time.
        seeded = snippet.replace("create_study(", "create_study(sampler=optuna.samplers.TPESampler(seed=1), ")
        exec(seeded.replace("n_trials=50", "n_trials=3"), names)
        results.append(names["result"])
    grid, study, settled = results
    assert (grid.verdict, codes(study), settled.verdict) == ("pass", ["adaptive-search"], "pass")
    assert settled.confirmations[-1].method == "rerun"
    assert "<title>Pass: " in Path("report.html").read_text("utf8")

    # The other snippet's two libraries have tests of their own, where they are installed.
    exec(snippets_of("python.md")[0], names)
    names["test_the_edge_is_real"]()
