import { createRandom } from "@luckcheck/core";

export const dateOf = (day) => new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10);

/** Returns whose mean is exactly `t` standard errors above zero, in logs. */
export function series(seed, t = 0, days = 300) {
  const random = createRandom(seed);
  const draws = Array.from({ length: days }, () => random.normal());
  const mean = draws.reduce((sum, value) => sum + value) / days;
  return draws.map((value) => Math.expm1(0.01 * (value - mean + t / Math.sqrt(days))));
}

export function noise(seed, rules = 5, days = 300) {
  return Object.fromEntries(
    Array.from({ length: rules }, (_, rule) => [`r${rule}`, series(`${seed} ${rule}`, 0.1 * rule, days)]),
  );
}

export function csv(rules, start = 0, end = Infinity) {
  const columns = Object.values(rules);
  const rows = columns[0].map((_, day) => [dateOf(day), ...columns.map((column) => column[day])].join());
  return `${[["date", ...Object.keys(rules)].join(), ...rows.slice(start, end)].join("\n")}\n`;
}

export const config = (gate = {}) =>
  JSON.stringify({
    gates: { main: { inputs: "returns.csv", resamples: 1000, benchmark: "cash", trials: 1, ...gate } },
  });
