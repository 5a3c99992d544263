import datetime

import numpy as np
import pandas as pd
import pytest
from support import DAYS, bars, closes, codes, command_json, noise, totals_of

import luckcheck

EDGE = noise(edge=0.003)
EQUITY = 10_000 * (1 + EDGE).cumprod()
LEVELS = pd.MultiIndex.from_product([[5, 10], ["a, b", "c", "d"]], names=["fast", "kind"])
HOURS = pd.date_range("2021-03-01", periods=2400, freq="60min", tz="America/New_York")

FRAMES = {
    "returns": EDGE,
    "a first row that is blank": EQUITY.pct_change(),
    "equity": EQUITY,
    "equity with deposits": (1000 * (1 + noise()).cumprod()).add(500 * (np.arange(400) // 21), axis=0),
    "newest first": EQUITY[::-1],
    "dates in a column": EDGE.reset_index(),
    "dates as objects": EDGE.set_axis(DAYS.date),
    "no dates": EDGE.reset_index(drop=True),
    "months": EDGE[:120].set_axis(pd.period_range("2010-01", periods=120, freq="M")),
    "hours in a zone": pd.DataFrame(np.random.default_rng(3).normal(0, 0.002, (2400, 3)), HOURS, list("abc")),
    "midnights east of Greenwich": EDGE.tz_localize("Asia/Tokyo"),
    "levels of parameters": EDGE.set_axis(LEVELS, axis=1),
    "numbered columns": EDGE.set_axis(range(10, 16), axis=1),
    "a row for each rule and day": EDGE.rename_axis(columns="rule").stack().rename("return"),
    "a benchmark among the rules": EDGE.assign(benchmark=closes().pct_change().fillna(0)),
    "percent as text": (100 * EDGE).round(4).astype(str) + "%",
    "nullable numbers": EDGE.astype("Float64"),
    "one series": EDGE["rule 0"],
    "trades": pd.DataFrame({"exit time": DAYS[::4], "profit": 1000 * EDGE["rule 0"][::4].to_numpy()}),
}


@pytest.mark.parametrize("kind", FRAMES)
def test_a_frame_gets_the_verdict_of_its_file(kind):
    frame = FRAMES[kind]
    frame.to_csv("trials.csv", index=not isinstance(frame.index, pd.RangeIndex))
    expected = command_json("check", "trials.csv", "--benchmark", "cash", "--seed", "7", "--capital", "10000")
    result = luckcheck.check(frame, benchmark="cash", seed=7, capital=10_000)
    assert (result.verdict, result.p_value) == (expected["verdict"], expected["pValue"])
    assert (result.from_, result.to, result.notes) == (expected.get("from"), expected.get("to"), expected["notes"])
    assert codes(result) == [reason["code"] for reason in expected["reasons"]]
    assert [(rule["name"], rule["params"], rule["p_value"]) for rule in result.to_dict()["rules"]] == [
        (rule["name"], rule["params"], rule["pValue"]) for rule in expected["rules"]
    ]


def test_prices_a_benchmark_and_a_cash_rate_are_read_as_their_files_are():
    rates = pd.Series(4.0, DAYS, name="rate")
    for name, table in {"trials": EDGE, "prices": bars(), "index": closes(5), "rates": rates}.items():
        table.to_csv(f"{name}.csv")
    result = luckcheck.check(EDGE, prices=bars(), cash_rate=rates)
    expected = command_json("check", "trials.csv", "--prices", "prices.csv", "--cash-rate", "rates.csv")
    assert [one.p_value for one in result.benchmarks] == [one["pValue"] for one in expected["benchmarks"]]
    assert result.rule.annual_return == expected["rule"]["annualReturn"]
    assert (
        luckcheck.check(EDGE, prices=["prices.csv"], ledger=False, cash_rate=0.04).rule.annual_return
        == result.rule.annual_return
    )
    against = luckcheck.check(EDGE, benchmark=closes(5).rename("SPY"))
    assert against.benchmarks[0].name == "SPY"
    assert against.p_value == luckcheck.check("trials.csv", benchmark="index.csv").p_value


@pytest.mark.parametrize(
    "trials",
    [
        EDGE.to_numpy(),
        np.ascontiguousarray(EDGE.to_numpy()),
        np.repeat(EDGE.to_numpy(), 2, axis=1)[:, ::2],
        EDGE.to_numpy().astype(">f8"),
        dict(EDGE.items()),
        EDGE.to_dict("list"),
        {"date": DAYS.to_numpy(), **EDGE.to_dict("list")},
        {"date": DAYS, **{name: column.to_numpy() for name, column in EDGE.items()}},
        EDGE.to_records(),
        [EDGE.iloc[:, :2], EDGE.iloc[:, 2:]],
        [column for _, column in EDGE.items()],
        {f"a/b 0.{number}": column.to_frame("equity") for number, (_, column) in enumerate(EQUITY.items())},
    ],
)
def test_every_container_keeps_every_number(trials):
    is_equity = isinstance(trials, dict) and "a/b 0.0" in trials
    totals = totals_of(trials)
    assert list(totals.values()) == pytest.approx(list((1 + EDGE[int(is_equity) :]).prod() - 1), rel=1e-9)
    assert not is_equity or list(totals) == list(trials)


def test_a_wide_array_keeps_its_columns_apart():
    values = np.random.default_rng(0).normal(0, 0.01, (50, 150))
    assert list(totals_of(values).values()) == pytest.approx((1 + values).prod(axis=0) - 1)


def test_polars_gets_the_verdict_of_pandas():
    pl = pytest.importorskip("polars")
    frame = pl.DataFrame({"date": DAYS.to_numpy().astype("datetime64[ms]"), **EDGE.to_dict("list")})
    zoned = frame.with_columns(pl.col("date").dt.replace_time_zone("Asia/Tokyo"))
    prices = pl.DataFrame({"date": list(DAYS.date), "close": closes().to_numpy()})
    expected = luckcheck.check(EDGE, prices=closes())
    for trials in (frame, frame.lazy(), zoned, frame.with_columns(pl.col("date").cast(pl.Date))):
        assert luckcheck.check(trials, prices=prices) == expected
    assert totals_of(frame["rule 1"]) == pytest.approx({"rule 1": (1 + EDGE["rule 1"]).prod() - 1})
    with pytest.raises(luckcheck.InputError, match='row 4, column "rule 2": The number is missing'):
        luckcheck.check(frame.with_columns(frame["rule 2"].clone().scatter(3, None)))


def test_a_blank_is_never_a_flat_day():
    gap = EDGE.copy()
    gap.iloc[9, 2] = np.nan
    masked = np.ma.masked_array(EDGE.to_numpy(), gap.isna().to_numpy())
    for trials in (gap, gap.astype("Float64"), masked, {name: column.dropna() for name, column in gap.items()}):
        with pytest.raises(luckcheck.InputError, match=r'trials, row 10, column "(rule )?2": The number is missing'):
            luckcheck.check(trials)
    with pytest.raises(ValueError, match="'b' has 2 values, but 'a' has 3"):
        luckcheck.check({"a": [0.1, 0.2, 0.3], "b": [0.1, 0.2]})


def test_rules_and_days_are_named_as_in_pandas():
    frame = EDGE.set_axis(LEVELS, axis=1)
    result = luckcheck.check(frame, rule=(10, "c"), ignore=[(5, "d")], from_=DAYS[20], to=datetime.date(2021, 3, 1))
    assert (result.rule.params, result.rule_count) == ({"fast": 10, "kind": "c"}, 5)
    assert (result.from_, result.to) == ("2020-01-29", "2021-03-01")
    assert result.rules.iloc[0][["fast", "kind"]].tolist() == [5, "a, b"]


def test_positions_earn_the_next_return_less_costs():
    close = closes()
    positions = pd.DataFrame({f"sma {days}": close > close.rolling(days).mean() for days in (5, 20)})
    held = positions.astype(float)
    gains = held.shift().mul(close.pct_change(), axis=0) - 0.0005 * held.diff().fillna(held).abs().shift()
    expected = ((1 + gains).prod() - 1).to_dict()
    assert totals_of(None, positions=positions, prices=close, cost="5bp") == pytest.approx(expected)
    from_array = totals_of(None, positions=held.to_numpy(), prices=close, cost=0.0005)
    assert list(from_array.values()) == pytest.approx(list(expected.values()))
    with pytest.raises(luckcheck.InputError, match="`prices=`"):
        luckcheck.check(positions=positions)


def test_weights_are_one_rule_over_several_markets():
    prices = pd.DataFrame({"AAA": closes(3), "LOW": closes(4)})
    markets = {symbol: close.to_frame("close") for symbol, close in prices.items()}
    weights = {days: (prices.pct_change(days) > 0) / 2 for days in (5, 20)}
    expected = {
        str(days): (1 + (one.shift() * prices.pct_change()).sum(axis=1)).prod() - 1 for days, one in weights.items()
    }
    assert totals_of(None, weights=weights, prices=markets) == pytest.approx(expected)
    assert totals_of(None, weights=pd.concat(weights, axis=1), prices=prices) == pytest.approx(expected)
    assert totals_of(None, weights=weights[5], prices=prices) == pytest.approx({"weights": expected["5"]})
    with pytest.raises(luckcheck.InputError, match="not the symbols of the prices"):
        luckcheck.check(weights=weights[5].set_axis(["one way", "another"], axis=1), prices=closes())
