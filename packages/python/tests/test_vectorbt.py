import numpy as np
import pandas as pd
import pytest
from support import closes, codes, totals_of

import luckcheck

vbt = pytest.importorskip("vectorbt")

TRENDING = closes(momentum=0.5)
BOTH = pd.DataFrame({"BRK.B": TRENDING, "BTC/USDT": closes(7)}).rename_axis(columns="ticker")


def grid(close, **options):
    average = vbt.MA.run(close, [2, 3, 10], short_name="sma")
    signals = average.close_above(average.ma), average.close_below(average.ma)
    return vbt.Portfolio.from_signals(close, *signals, fees=0.0002, **options)


@pytest.mark.parametrize(
    ("close", "options"),
    [
        (TRENDING, {}),
        (TRENDING, {"direction": "both", "init_cash": "auto", "size": 1}),
        (TRENDING.reset_index(drop=True), {}),
        (TRENDING.set_axis(pd.date_range("2024-03-01", periods=400, freq="4h", tz="America/Chicago")), {}),
        (BOTH, {}),
        (BOTH.assign(late=closes(8)[100:]), {}),
        (BOTH, {"group_by": "sma_window"}),
        (BOTH, {"group_by": "sma_window", "cash_sharing": True}),
    ],
)
def test_totals_are_those_of_vectorbt(close, options):
    portfolio = grid(close, **options)
    assert list(totals_of(portfolio).values()) == pytest.approx(list(portfolio.total_return()), rel=1e-9)


def test_a_grid_needs_no_second_argument():
    portfolio = grid(TRENDING)
    result = luckcheck.check(portfolio)
    assert (result.verdict, result.search.trials, len(result.benchmarks)) == ("pass", 3, 2)
    assert result.rule.params == {"sma_window": portfolio.total_return().idxmax()}
    assert result.benchmarks[0].p_value == luckcheck.check(portfolio.returns()).p_value
    # Only positions can tell what a late fill would cost.
    assert result.delay.annual_return < result.rule.annual_return
    assert luckcheck.check(portfolio, test="permutation")
    assert codes(luckcheck.check(portfolio[2])) == ["count-unknown"]


def test_each_rule_is_measured_against_its_own_market():
    boom = closes(9) * np.exp(0.004 * np.arange(400))
    portfolio = vbt.Portfolio.from_holding(BOTH.assign(boom=boom))
    assert luckcheck.check(portfolio.returns(), benchmark="cash").p_value < 0.01
    result = luckcheck.check(portfolio)
    assert (result.verdict, sorted(result.rules["symbol"])) == ("fail", ["BRK.B", "BTC/USDT", "boom"])


def test_several_portfolios_are_one_search():
    result = luckcheck.check({"long": grid(TRENDING), "both": grid(closes(7), direction="both")})
    assert (result.rule_count, result.rule.name[:6], result.rules["symbol"].nunique()) == (6, "long: ", 2)


def test_a_later_portfolio_brings_its_own_prices():
    result = luckcheck.check(grid(TRENDING[:250]), search="adaptive", later=grid(TRENDING[250:]))
    assert (result.verdict, [one.method for one in result.confirmations]) == ("pass", ["later"])
