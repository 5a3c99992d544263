"""For mypy alone: what a user's type checker accepts, and what it refuses."""

import datetime

import luckcheck

result = luckcheck.check("trials.csv", test="sharpe", from_=datetime.date(2024, 1, 1), trials=20, cash_rate=0.04)
p_value: float = result.p_value
name: str = result.rule.name
fixes: list[str] = [reason.fix for reason in result.reasons]
luckcheck.settle(lambda prices: prices["close"], {"close": [1.0]}, permutations=19)

luckcheck.check("trials.csv", alhpa=0.1)  # type: ignore[call-arg]
luckcheck.check("trials.csv", test="best")  # type: ignore[arg-type]
print(result.pvalue)  # type: ignore[attr-defined]
print(result.ledger.attempt)  # type: ignore[union-attr]
