import multiprocessing

import pandas as pd
import pytest
from support import bars, codes, totals_of

import luckcheck

backtesting = pytest.importorskip("backtesting")

BARS = bars(momentum=0.5)


class Trend(backtesting.Strategy):
    # A pandas Series has attributes of these two names.
    size = 2
    std = 1

    def init(self):
        close = self.data.Close.s
        self.gap = self.I(lambda: close.rolling(self.std).mean() - close.rolling(self.size).mean())

    def next(self):
        if self.gap[-1] > 0 and not self.position:
            self.buy()
        elif self.gap[-1] < 0:
            self.position.close()


GRID = {"size": [2, 3, 10, 399], "std": [1, 3], "constraint": lambda p: p.std < p.size}
ADMITTED = [(2, 1), (3, 1), (10, 1), (399, 1), (10, 3), (399, 3)]


def backtest(data=BARS, kind=backtesting.Backtest):
    return kind(data, Trend, cash=1_000_000, commission=0.0002)


def own_totals(one):
    return {f"size={size} std={std}": one.run(size=size, std=std)["Return [%]"] / 100 for size, std in ADMITTED}


@pytest.mark.parametrize("data", [BARS, BARS.set_axis(pd.date_range("2024-01-01", periods=400, freq="240min"))])
def test_totals_are_those_of_each_run_even_without_trades(data):
    assert totals_of(luckcheck.optimize(backtest(data), **GRID)) == pytest.approx(own_totals(backtest(data)))


@pytest.mark.parametrize("maximize", ["Return [%]", lambda stats: -stats["Return [%]"]])
def test_it_returns_what_optimize_returns_and_gates_that_pick(maximize):
    one = backtest()
    output = luckcheck.optimize(one, maximize=maximize, return_heatmap=True, **GRID)
    stats, heatmap = backtest().optimize(maximize=maximize, return_heatmap=True, **GRID)
    assert output[1].equals(heatmap)
    assert output[0].filter(regex="^[^_]").equals(stats.filter(regex="^[^_]"))
    assert one._results is output[0]
    result = luckcheck.check(output)
    assert (result.rule.params, result.search.kind) == (stats._strategy._params, "fixed")


def test_a_grid_needs_no_second_argument_but_one_run_does():
    result = luckcheck.assert_passes(luckcheck.optimize(backtest(), **GRID))
    assert (result.search.trials, len(result.benchmarks)) == (6, 2)
    assert result.delay is not None
    assert codes(luckcheck.check(backtest().optimize(**GRID))) == ["count-unknown"]
    assert luckcheck.check([backtest().run(size=size) for size in (2, 3, 4)]).rule_count == 3
    with pytest.raises(TypeError, match=r"luckcheck\.optimize"):
        luckcheck.check(backtest())


def test_a_sample_of_the_grid_holds_only_what_ran():
    stats, heatmap = luckcheck.optimize(backtest(), size=range(2, 30), max_tries=6, random_state=1, return_heatmap=True)
    assert sorted(luckcheck.check(stats).rules["size"]) == sorted(heatmap.index.get_level_values(0))


def test_a_model_based_search_is_adaptive():
    method = "sambo" if "sambo" in backtesting.Backtest.optimize.__doc__ else "skopt"
    pytest.importorskip(method)
    stats = luckcheck.optimize(backtest(), size=[2, 40], std=[1, 2], method=method, max_tries=25, random_state=1)
    result = luckcheck.check(stats)
    assert (result.search.kind, result.rule.params) == ("adaptive", stats._strategy._params)
    assert result.rule.total_return == pytest.approx(stats["Return [%]"] / 100)
    assert result.rule_count > 5


@pytest.mark.skipif(not hasattr(backtesting, "Pool"), reason="This release has no pool to choose.")
@pytest.mark.parametrize("pool", ["spawn", "threads"])
def test_the_pools_of_windows_and_macos_lose_no_run(pool, monkeypatch):
    from multiprocessing.dummy import Pool

    from backtesting.lib import FractionalBacktest

    monkeypatch.setattr(backtesting, "Pool", Pool if pool == "threads" else multiprocessing.get_context(pool).Pool)
    one = backtest(kind=FractionalBacktest)
    assert totals_of(luckcheck.optimize(one, **GRID)) == pytest.approx(own_totals(one))
