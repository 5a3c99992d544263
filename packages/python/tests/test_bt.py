import pandas as pd
import pytest
from support import closes, totals_of

import luckcheck

bt = pytest.importorskip("bt")

PRICES = pd.DataFrame({"aaa": closes(momentum=0.5), "bbb": closes(7), "spread": closes(8) - 100})[:250]


def backtest(days, symbols, name=None, first=()):
    prices = PRICES[symbols]
    weights = (prices > prices.rolling(days).mean()) / len(symbols)
    algos = [*first, bt.algos.WeighTarget(weights), bt.algos.Rebalance()]
    return bt.Backtest(bt.Strategy(name or f"sma {days}", algos), PRICES, commissions=lambda size, price: 1)


def test_totals_are_those_of_bt_and_deposits_are_no_gain():
    deposits = [bt.algos.CapitalFlow(1000)]
    result = bt.run(backtest(2, ["aaa", "bbb"]), backtest(9, ["bbb"]), backtest(5, ["aaa"], first=deposits))
    assert totals_of(result) == pytest.approx(result.stats.loc["total_return"].to_dict(), rel=1e-9)
    assert luckcheck.check(result).rules["symbol"].dropna().to_dict() == {"sma 5": "aaa", "sma 9": "bbb"}


def test_a_result_needs_no_second_argument_and_loses_no_namesake():
    backtests = [backtest(days, ["aaa"], "sma") for days in (2, 3)]
    with pytest.raises(ValueError, match="has not run"):
        luckcheck.check(backtests)
    result = luckcheck.check([bt.run(one) for one in backtests])
    assert (result.verdict, sorted(result.rules.index), len(result.benchmarks)) == ("pass", ["sma", "sma #2"], 2)
    assert result.delay is not None
