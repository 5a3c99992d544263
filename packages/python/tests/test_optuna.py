import json
from pathlib import Path

import numpy as np
import pytest
from support import closes, codes, totals_of

import luckcheck

optuna = pytest.importorskip("optuna")
optuna.logging.set_verbosity(optuna.logging.ERROR)
samplers = optuna.samplers

TRENDING = closes(momentum=0.4)


def returns_of(close, lag):
    """They start with `lag` blanks and one more."""
    return np.sign(close.pct_change(lag)).shift() * close.pct_change()


def objective(trial, close=TRENDING, record=luckcheck.record_trial, scale=None):
    returns = returns_of(close, trial.suggest_int("lag", 1, 8)) * (trial.suggest_float("size", *scale) if scale else 1)
    record(trial, returns)
    return (1 + returns).prod() - 1


def study_of(sampler, work=objective, trials=12, **options):
    study = optuna.create_study(direction="maximize", sampler=sampler, **options)
    study.optimize(work, n_trials=trials, catch=[ZeroDivisionError])
    return study


@pytest.mark.parametrize("trim", [lambda returns: returns, lambda returns: returns.dropna()])
def test_totals_are_the_values_of_the_study_whatever_the_warm_up(trim):
    def work(trial):
        return objective(trial, record=lambda trial, returns: luckcheck.record_trial(trial, trim(returns)))

    study = study_of(samplers.RandomSampler(1), work)
    assert totals_of(study) == pytest.approx({f"trial {trial.number}": trial.value for trial in study.trials})
    result = luckcheck.assert_passes(study, prices=TRENDING)
    assert (result.rule.params, result.rule.chosen_by) == (study.best_params, "optimizer")
    assert any("flat until then" in note for note in result.notes)


def test_pruned_and_failed_trials_count():
    def work(trial):
        if trial.number == 0:
            raise ZeroDivisionError
        if trial.number in (1, 2, 3):
            returns = returns_of(TRENDING, 3)
            luckcheck.record_trial(trial, [returns[:100], returns.mask(np.arange(400) > 99), returns][trial.number - 1])
            raise optuna.TrialPruned
        return objective(trial)

    result = luckcheck.check(study_of(samplers.RandomSampler(1), work))
    assert (result.search.trials, result.search.failed, result.rule_count) == (12, 1, 9)


def test_a_gap_in_a_finished_trial_is_refused_and_a_ruin_is_not():
    def recording(change):
        return lambda trial: luckcheck.record_trial(trial, change(returns_of(TRENDING, 1), trial.number)) or 0

    gaps = recording(lambda returns, number: returns.drop(returns.index[50 + number]))
    with pytest.raises(luckcheck.InputError, match='"trial 0": The number is missing'):
        luckcheck.check(study_of(None, gaps, 2))
    ruins = recording(lambda returns, number: returns.mask(np.arange(400) == 50, -1.3 * number))
    assert totals_of(study_of(None, ruins, 2))["trial 1"] == -1
    percent = study_of(None, recording(lambda returns, _: 100 * returns), 2)
    assert totals_of(percent, values="percent")["trial 0"] == pytest.approx((1 + returns_of(TRENDING, 1)).prod() - 1)


def test_a_study_stays_adaptive_when_it_is_resumed_under_a_random_sampler():
    place = {"storage": "sqlite:///study.db", "study_name": "s", "load_if_exists": True}
    study_of(samplers.RandomSampler(1), trials=3, **place)
    assert luckcheck.check(optuna.load_study(study_name="s", storage=place["storage"])).search.kind == "fixed"
    study_of(samplers.TPESampler(seed=1), trials=3, **place)
    assert luckcheck.check(study_of(samplers.RandomSampler(1), trials=3, **place)).search.kind == "adaptive"


def test_a_finite_space_settles_an_adaptive_search_and_reruns_settle_any():
    result = luckcheck.check(study_of(samplers.TPESampler(seed=1)), prices=TRENDING)
    assert (result.verdict, result.search.kind, result.search.space) == ("pass", "adaptive", 8)

    def search(close):
        return study_of(samplers.TPESampler(seed=1), lambda trial: objective(trial, close, scale=(0.5, 1)))

    unsettled = luckcheck.check(search(TRENDING), prices=TRENDING)
    assert (codes(unsettled), unsettled.search.space) == (["adaptive-search"], None)
    assert "`luckcheck.settle(search, prices)`" in unsettled.reasons[0].fix
    assert luckcheck.settle(search, TRENDING, alpha=0.1).verdict == "pass"


def test_stored_trials_open():
    study = optuna.create_study(direction="maximize", sampler=samplers.RandomSampler())
    for attributes in json.loads((Path(__file__).parent / "fixtures/optuna-trials.json").read_text()):
        study.add_trial(optuna.trial.create_trial(value=0, user_attrs=attributes))
    assert totals_of(study) == pytest.approx({"trial 0": 1.01 * 0.98 * 1.03 - 1, "trial 1": 1.02 * 0.99 - 1})
    assert "search=adaptive" in Path("totals.csv").read_text()


def test_a_study_without_returns_says_how_to_keep_them():
    with pytest.raises(ValueError, match="record_trial"):
        luckcheck.check(study_of(None, lambda trial: 1, 2))
