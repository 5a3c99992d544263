import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import closes, codes, command_json, noise

import luckcheck
from luckcheck import _engine

EDGE, NOISE = noise(edge=0.003), noise()
posix = pytest.mark.skipif(sys.platform == "win32", reason="It needs signals and fork.")


def test_only_a_pass_is_true():
    results = [luckcheck.check(EDGE, prices=closes()), luckcheck.check(EDGE), luckcheck.check(NOISE)]
    assert [(one.verdict, bool(one)) for one in results] == [("pass", True), ("inconclusive", False), ("fail", False)]


def test_a_result_has_fields_rules_and_second_opinions():
    result = luckcheck.check(EDGE, benchmark="cash", resamples=2000)
    assert result.rule.total_return == pytest.approx((1 + EDGE["rule 0"]).prod() - 1)
    assert (result.rules.index[0], result.rules["p_value"].iloc[0]) == ("rule 0", result.p_value)
    assert (result.ledger, result.search.pick, len(result.null_distribution)) == (None, None, 2000)
    assert 0 < result.expected.annual_return <= result.rule.annual_return
    assert result.diagnostics.overfitting.probability < 0.1
    assert json.loads(json.dumps(result.to_dict()))["rule_count"] == 6
    with pytest.raises(AttributeError):
        _ = result.pvalue


def test_next_steps_are_keyword_arguments():
    result = luckcheck.check(EDGE["rule 0"])
    assert sorted(codes(result)) == ["count-unknown", "market-unknown"]
    assert all(step in str(result) for step in ("`prices=`", '`benchmark="cash"`', "`trials=`"))
    assert "`trials=`" in result.to_html()
    assert "--" not in str(result)
    assert luckcheck.check(EDGE["rule 0"], benchmark="cash", trials=1)


def test_assert_passes_gives_the_verdict_as_its_message():
    passed = luckcheck.assert_passes(EDGE, prices=closes())
    assert luckcheck.assert_passes(passed) is passed
    with pytest.raises(AssertionError, match="FAIL: The best rule cannot be told from luck"):
        luckcheck.assert_passes(NOISE)
    with pytest.raises(AssertionError, match="INCONCLUSIVE"):
        luckcheck.assert_passes(EDGE)


@pytest.mark.parametrize(
    ("trials", "options", "kind", "message"),
    [
        (EDGE, {"alhpa": 0.1}, TypeError, 'no option "alhpa". Did you mean "alpha"'),
        (EDGE, {"cashRate": 0.1}, TypeError, '"cash_rate"'),
        (EDGE, {"alpha": 5}, luckcheck.InputError, "^alpha: Expected a fraction"),
        (EDGE, {"alpha": float("nan")}, luckcheck.InputError, "^alpha: "),
        (EDGE, {"cash_rate": 4}, luckcheck.InputError, "^cash_rate: Expected a yearly rate like 0.04"),
        (EDGE, {"trials": EDGE}, luckcheck.InputError, "^trials: "),
        (EDGE, {"positions": EDGE}, luckcheck.InputError, "given twice"),
        (1000 * EDGE, {"values": "profit"}, luckcheck.InputError, "Give it with `capital=`"),
        ([EDGE, EDGE[9:].add_prefix("late ")], {}, luckcheck.InputError, '`from_="2020-01-14"`'),
        (None, {}, luckcheck.InputError, "No trials were given"),
        (EDGE[:0], {}, luckcheck.InputError, "no rows"),
        ({}, {}, luckcheck.InputError, "^trials: "),
        ([], {}, luckcheck.InputError, "No input"),
        (Path("nothing.csv"), {}, luckcheck.InputError, "^nothing.csv: "),
        (EDGE.to_numpy().tolist(), {}, TypeError, "a period or a rule"),
        (EDGE, {"ledger": True}, luckcheck.InputError, "^ledger: Expected a folder"),
        (object(), {}, TypeError, "cannot read"),
        ({"a": 1.5, "b": 0.3}, {}, TypeError, "not a value for each period"),
    ],
)
def test_a_mistake_names_its_cause(trials, options, kind, message):
    with pytest.raises(kind, match=message):
        luckcheck.check(trials, **options)


def test_reports_show_the_trials_as_they_were_checked():
    frame = EDGE.copy()
    result = luckcheck.check(frame, benchmark="cash")
    expected = luckcheck.check(EDGE, benchmark="cash").to_html()
    frame.iloc[:] = -0.01
    _engine._stop_all()
    for name in ("out/r.html", "r.md", "r.xml", "r.json", "r.txt"):
        pickle.loads(pickle.dumps(result)).save(name)
    assert Path("out/r.html").read_text("utf8") == expected
    assert Path("r.md").read_text("utf8") == result.to_markdown()
    assert Path("r.txt").read_text("utf8") == f"{result}\n"
    assert "<testsuite" in Path("r.xml").read_text("utf8")
    assert json.loads(Path("r.json").read_text("utf8"))["pValue"] == result.p_value
    with pytest.raises(luckcheck.InputError, match=r"End it with one of \.html"):
        result.save("r.pdf")


def test_a_file_is_neither_overwritten_nor_reported_after_a_change():
    EDGE.to_json("trials.json", date_format="iso")
    result = luckcheck.check("trials.json")
    for save in (result.save, lambda path: luckcheck.save("trials.json", path)):
        with pytest.raises(luckcheck.InputError, match="would be overwritten"):
            save("trials.json")
    NOISE.to_json("trials.json", date_format="iso")
    with pytest.raises(luckcheck.InputError, match="changed since"):
        result.to_html()


def test_a_saved_table_keeps_the_search():
    luckcheck.save(EDGE, "trials.csv", search="adaptive", trials=40, space=900)
    search = command_json("check", "trials.csv")["search"]
    assert (search["kind"], search["trials"], search["space"]) == ("adaptive", 40, 900)


def test_the_ledger_charges_for_a_retry_until_the_fail_is_set_aside():
    ledger = luckcheck.Ledger(".luckcheck/default")
    assert ledger.attempts().empty
    luckcheck.check(noise(seed=5), benchmark="cash", ledger=ledger)
    second = luckcheck.check(EDGE, benchmark="cash", ledger=".luckcheck/default")
    assert (second.ledger.attempt, second.alpha) == (2, pytest.approx(0.0025))
    files = sorted(os.listdir(ledger))
    assert "luckcheck" in second.to_html()
    assert sorted(os.listdir(ledger)) == files
    assert ledger.attempts()["verdict"].to_dict() == {1: "fail", 2: "pass"}
    assert len(command_json("ledger")["gates"][0]["attempts"]) == 2
    ledger.void(1, "mistyped fee")
    assert luckcheck.check(EDGE, benchmark="cash", ledger=ledger).alpha == 0.05


def p_value_of(seed):
    return luckcheck.check(noise(seed=seed), resamples=500).p_value


@posix
def test_threads_and_forks_get_their_own_answers():
    expected = [p_value_of(seed) for seed in range(4)]
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(p_value_of, range(4))) == expected
    with multiprocessing.get_context("fork").Pool(2) as forks:
        assert forks.map(p_value_of, range(4)) == expected
    assert p_value_of(0) == expected[0]


@posix
@pytest.mark.parametrize(("target", "error"), [("python", KeyboardInterrupt), ("node", luckcheck.EngineError)])
def test_an_interrupted_check_leaves_no_process_and_loses_no_result(target, error):
    earlier = luckcheck.check(EDGE)
    node = _engine._idle[-1]._process
    stop = (os.getpid(), signal.SIGINT) if target == "python" else (node.pid, signal.SIGKILL)
    threading.Timer(0.5, os.kill, stop).start()
    with pytest.raises(error):
        luckcheck.check(noise(500), resamples=10_000_000, block=1)
    assert node.poll() is not None
    assert "Inconclusive" in earlier.to_html()


def test_a_script_ends_cleanly_and_loads_no_backtester():
    script = "import luckcheck, sys; luckcheck.check([0.01, -0.02] * 50); print({'pandas', 'optuna'} & {*sys.modules})"
    done = subprocess.run([sys.executable, "-X", "dev", "-c", script], capture_output=True, text=True, timeout=100)
    assert (done.stdout.strip(), done.stderr) == ("set()", "")
