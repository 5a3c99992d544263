import { fromReturns } from "@luckcheck/core";
import { dateOf, series } from "../../../apps/cli/test/tables.ts";
import { memoryStore, openLedger } from "../src/index.ts";

export { dateOf, noise, series } from "../../../apps/cli/test/tables.ts";

/** Over 300 days. Beside five worthless rules, `fair` has a p-value between 0.0025 and 0.05. */
export const [strong, fair] = [series("strong", 8), series("fair", 2.9)];

export const mapRules = (rules, change) =>
  Object.fromEntries(Object.entries(rules).map(([name, values]) => [name, values.map(change)]));

/** Each rule, followed by `days` more with this t statistic. */
export const longer = (rules, days, scores = {}) =>
  Object.fromEntries(
    Object.entries(rules).map(([name, values]) => [
      name,
      [...values, ...series(`later ${name}`, scores[name] ?? 0, days)],
    ]),
  );

export function universe(rules, { start = 0, end = Infinity, ...facts } = {}) {
  const cut = (values) => values.slice(start, end);
  return fromReturns({
    dates: cut(Object.values(rules)[0].map((_, day) => dateOf(day))),
    rules: Object.fromEntries(Object.entries(rules).map(([name, values]) => [name, cut(values)])),
    ...facts,
  });
}

export const OPTIONS = { resamples: 1000, benchmark: "cash", trials: 1, accept: "look-ahead" };

/** `attempt` takes a universe, or just its rules. */
export function gate(store = memoryStore()) {
  const ledger = openLedger(store);
  const attempt = (trials, options = {}) =>
    ledger.check(trials.calendar ? trials : universe(trials), { ...OPTIONS, ...options });
  return { store, ledger, attempt };
}

export const codes = ({ reasons }) => reasons.map(({ code }) => code);
