import pytest
from support import bars, codes, totals_of

import luckcheck

backtrader = pytest.importorskip("backtrader")


class Trend(backtrader.Strategy):
    params = (("days", 2), ("market", 0), ("deposit", 0))

    def __init__(self):
        if self.p.days == 1:
            raise backtrader.errors.StrategySkipError
        self.feed = self.datas[self.p.market]
        self.average = backtrader.indicators.SMA(self.feed, period=self.p.days)

    def next(self):
        self.broker.add_cash(self.p.deposit)
        if self.feed.close[0] > self.average[0] and not self.getposition(self.feed):
            self.order_target_percent(self.feed, 0.9)
        elif self.feed.close[0] < self.average[0]:
            self.close(self.feed)


def cerebro(markets=1, **grid):
    one = backtrader.Cerebro()
    for market in range(markets):
        one.adddata(backtrader.feeds.PandasData(dataname=bars(2 + market, momentum=0.5)), name=f"M{market}")
    one.broker.setcommission(0.0002)
    one.addanalyzer(backtrader.analyzers.Returns, _name="own")
    if grid:
        one.optstrategy(Trend, **grid)
    return one


@pytest.mark.parametrize(
    "options", [{"maxcpus": 1}, {"maxcpus": 2}, {"maxcpus": 1, "optreturn": False, "exactbars": 1}]
)
def test_totals_are_those_of_backtrader(options):
    from math import expm1

    one = cerebro(days=[1, 2, 3, 10])
    runs = luckcheck.run(one, **options)
    expected = {f"days={run[0].p.days}": expm1(run[0].analyzers.own.get_analysis()["rtot"]) for run in runs[1:]}
    assert totals_of(runs) == pytest.approx(expected)
    assert totals_of([run[0] for run in runs[1:]]) == pytest.approx(expected)
    assert len(one.analyzers) == 1
    result = luckcheck.assert_passes(runs)
    assert (len(result.benchmarks), result.delay is not None) == (2, True)


def test_each_run_names_its_market():
    result = luckcheck.check(luckcheck.run(cerebro(3, market=[0, 1]), maxcpus=1))
    assert result.rules["symbol"].to_dict() == {"market=0": "M0", "market=1": "M1"}


def test_money_paid_in_is_no_gain():
    totals = totals_of(luckcheck.run(cerebro(days=[400], deposit=[0, 500]), maxcpus=1))
    assert totals == pytest.approx({"deposit=0": 0, "deposit=500": 0})
    fed = totals_of(luckcheck.run(cerebro(days=[300], deposit=[500]), maxcpus=1))
    assert abs(fed["Trend"]) < 0.5


def test_strategies_that_share_an_account_are_one_trial():
    one = cerebro()
    one.resampledata(one.datas[0], timeframe=backtrader.TimeFrame.Weeks)
    one.addstrategy(Trend, days=2)
    one.addstrategy(Trend, days=3)
    result = luckcheck.check(luckcheck.run(one))
    assert result.rule.total_return == pytest.approx(one.broker.getvalue() / 10_000 - 1)
    assert (result.rule.params["days_2"], codes(result)) == (3, ["count-unknown"])


def test_plain_runs_serve_if_they_kept_daily_returns():
    with pytest.raises(ValueError, match=r"luckcheck\.run\(cerebro\)"):
        luckcheck.check(cerebro(days=[2, 3]).run(maxcpus=1))
    one = cerebro(days=[2, 3])
    one.addanalyzer(backtrader.analyzers.TimeReturn, timeframe=backtrader.TimeFrame.Days)
    assert totals_of(one.run(maxcpus=1)) == pytest.approx(totals_of(luckcheck.run(cerebro(days=[2, 3]), maxcpus=1)))
