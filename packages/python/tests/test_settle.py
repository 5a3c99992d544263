import numpy as np
import pandas as pd
import pytest
from support import bars, closes, codes, command_json

import luckcheck

TRENDING = closes(momentum=0.4)


def search(close):
    moves = close.pct_change().fillna(0)
    return pd.DataFrame({f"lag {lag}": np.sign(moves.shift(lag)).fillna(0) * moves for lag in range(1, 6)})


def watching(seen, close_of=lambda prices: prices):
    return lambda prices: seen.append(prices) or search(close_of(prices))


def test_a_real_edge_passes_after_29_reruns_with_a_progress_bar(capsys):
    assert codes(luckcheck.check(search(TRENDING), prices=TRENDING, search="adaptive")) == ["adaptive-search"]
    seen = []

    def slowly(close):
        # A check inside the search needs an engine of its own.
        luckcheck.check(search(close), resamples=100, progress=False)
        return watching(seen)(close)

    result = luckcheck.settle(slowly, TRENDING, progress=True, ledger="ledger")
    assert (result.verdict, [one.method for one in result.confirmations]) == ("pass", ["rerun"])
    assert (len(seen), len({one.iloc[200] for one in seen}), len(luckcheck.Ledger("ledger").attempts())) == (30, 30, 1)
    assert " of 29" in capsys.readouterr().err
    assert "Pass" in result.to_html()
    assert len(seen) == 30


def test_the_permutations_are_those_of_the_command(tmp_path_factory):
    TRENDING.to_csv("prices.csv")
    copy = str(tmp_path_factory.mktemp("outside") / "run")
    keep = f"require('fs').writeFileSync({copy!r} + process.env.LUCKCHECK_RUN, text)"
    program = f"const text = require('fs').readFileSync('prices.csv'); {keep}; console.log(1)"
    flags = ["--prices", "prices.csv", "--seed", "5", "--permutations", "19", "--json"]
    command_json("permute", *flags, "--", luckcheck._node.find_node(), "-e", program, "--")
    seen = []
    luckcheck.settle(watching(seen), TRENDING, seed=5, permutations=19)
    assert len(seen) == 20
    assert pd.read_csv(f"{copy}1")["Close"].to_numpy() == pytest.approx(seen[1].to_numpy(), rel=1e-9)


def test_a_search_that_can_fit_any_prices_fails():
    def hindsight(close):
        moves = close.pct_change().fillna(0)
        week = np.arange(len(moves)) // 10
        return (np.sign(moves.groupby(week).transform("sum")) * moves).to_frame("fitted")

    assert codes(luckcheck.settle(hindsight, closes(), accept="look-ahead")) == ["rerun-failed"]


def test_a_fail_needs_no_reruns():
    seen = []
    assert (luckcheck.settle(watching(seen), closes()).verdict, len(seen)) == ("fail", 1)


OHLC = bars(momentum=0.4).assign(**{"Adj Close": lambda frame: frame["Close"] / 2})
BOTH = {"AAA": OHLC, "BBB": bars(7)}
LONG = pd.concat(BOTH, names=["symbol"]).drop(columns="Adj Close").reset_index()
SHAPES = {
    "bars": (OHLC, lambda prices: prices["Adj Close"]),
    "newest first": (OHLC[::-1], lambda prices: prices["Close"][::-1]),
    "a frame for each market": (BOTH, lambda prices: prices["AAA"]["Close"]),
    "a series for each market": ({"AAA": TRENDING, "BBB": closes(7)[5:]}, lambda prices: prices["AAA"]),
    "two levels": (pd.concat(BOTH, axis=1), lambda prices: prices["AAA", "Adj Close"]),
    "a row for each market and day": (LONG, lambda prices: prices[prices.symbol == "AAA"].set_index("date")["Close"]),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_search_gets_its_prices_in_their_own_form(shape):
    prices, close_of = SHAPES[shape]
    real, seen = close_of(prices).copy(), []
    assert luckcheck.settle(watching(seen, close_of), prices, alpha=0.2, permutations=4)
    moved = close_of(seen[1])
    assert type(seen[1]) is type(prices)
    assert moved.index.equals(real.index) and not np.allclose(moved, real)
    assert np.sort(moved.pct_change()[1:]) == pytest.approx(np.sort(real.pct_change()[1:]))
    assert close_of(prices).equals(real)


def test_polars_prices_and_positions():
    pl = pytest.importorskip("polars")
    prices = pl.DataFrame({"date": list(TRENDING.index.date), "close": TRENDING.to_numpy()})

    def signals(frame):
        return frame.select("date", **{f"lag {lag}": pl.col("close").diff(lag).sign() for lag in (1, 2, 3)})

    assert luckcheck.settle(signals, prices, values="positions", alpha=0.2, permutations=4).verdict == "pass"


def test_a_column_that_was_computed_from_the_real_prices_is_refused():
    prices = OHLC.assign(momentum=OHLC["Close"].pct_change())
    with pytest.raises(luckcheck.InputError, match='`keep_columns="momentum"`'):
        luckcheck.settle(watching([], lambda frame: frame["Close"]), prices)
    options = {"keep_columns": "momentum", "alpha": 0.2, "permutations": 4}
    assert luckcheck.settle(watching([], lambda frame: frame["Close"]), prices, **options)


SIGNALS = pd.DataFrame({f"lag {lag}": TRENDING.diff(lag) > 0 for lag in (1, 2, 3)})


@pytest.mark.parametrize(
    ("leaky", "options"),
    [
        (lambda _: search(TRENDING), {}),
        (lambda close: SIGNALS.shift(fill_value=False).mul(close.pct_change().fillna(0), axis=0), {}),
        (lambda _: 2 * SIGNALS - 1, {"values": "positions"}),
    ],
)
def test_signals_from_outside_the_search_are_refused(leaky, options):
    with pytest.raises(luckcheck.InputError, match="do not use the permuted ones"):
        luckcheck.settle(leaky, TRENDING, **options)


def test_prices_out_of_order_are_refused():
    with pytest.raises(luckcheck.InputError, match="order"):
        luckcheck.settle(lambda close: search(close.sort_index()), TRENDING.sample(frac=1, random_state=1))


def test_an_error_in_the_search_is_its_own():
    seen = []
    with pytest.raises(ZeroDivisionError):
        luckcheck.settle(lambda close: watching(seen)(close) * (3 - len(seen)) ** -1, TRENDING)


def test_a_checkpoint_spares_the_reruns_that_it_holds():
    for runs in (10, 1):
        seen = []
        assert luckcheck.settle(watching(seen), TRENDING, alpha=0.1, permutations=9, checkpoint="reruns.json")
        assert len(seen) == runs
