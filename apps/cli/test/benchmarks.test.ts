import { expect, it } from "vitest";
import { cli, project } from "./cli.ts";
import { csv, dateOf, series } from "./tables.ts";

const [first, second, rule] = [series("first", 2), series("second", 1), series("rule", 3)];
const times = (values, factor) => values.map((value) => value * factor);
const grow = (values, level = 100) => values.map((value) => (level *= 1 + value));
const yearly = async (flags) => {
  const { json, stderr } = await cli(`check rule.csv --mean arithmetic --resamples 100 --json ${flags}`);
  expect(stderr).toBe("");
  return json.rule.annualReturn;
};

it("takes the cash rate as a rate, as yearly rates by date, or as a fund's prices", async () => {
  const daily = 1.04 ** (1 / 365) - 1;
  const monthly = (cell) =>
    Array.from({ length: 11 }, (_, month) => `${dateOf(30 * month)},${cell}\n`).join("");
  project({
    "rule.csv": csv({ rule }),
    "percent.csv": `DATE,DTB3\n${monthly("4.00")}${dateOf(301)},.\n`,
    "signs.csv": `date,yield\n${monthly("4%")}`,
    "fractions.csv": `date,rate\n${monthly("0.04")}`,
    "fund.csv": csv({ close: grow(rule.map(() => daily)) }),
    "short.csv": `date,rate\n${dateOf(0)},4\n${dateOf(1)},4\n`,
  });
  const expected = (await yearly("")) - 365 * daily;
  for (const rate of ["4%", "percent.csv", "signs.csv", "fractions.csv", "fund.csv"])
    expect(await yearly(`--cash-rate ${rate}`), rate).toBeCloseTo(expected, 3);
  expect((await cli("check rule.csv --cash-rate short.csv")).stderr).toContain(
    "short.csv: It has no rate for 2020-02-17",
  );
  expect((await cli("check rule.csv --cash-rate 0.04")).stderr).toContain("like 4%");
});

it("takes several factors as returns, as percent beside a risk-free column, or as prices", async () => {
  [first[0], second[0]] = [0, 0];
  project({
    "rule.csv": csv({ rule: first.map((move, day) => 0.0003 + move - 0.5 * second[day]) }),
    "returns.csv": csv({ market: first, value: second }),
    "french.csv": csv({ "Mkt-RF": times(first, 100), SMB: times(second, 100), RF: first.map(() => 0.01) }),
    "prices.csv": csv({ AAA: grow(first), BBB: grow(second) }),
  });
  for (const [file, alpha] of [
    ["returns.csv", 0.0003],
    ["french.csv", 0.0002],
    ["prices.csv", 0.0003],
  ])
    expect(await yearly(`--benchmark ${file}`), file).toBeCloseTo(365 * alpha, 6);
});

it("asks a lone series for its count, also after it was saved, and says what it covers", async () => {
  project({ "rule.csv": csv({ rule }) });
  await cli("convert rule.csv --out saved.csv");
  const { code, stdout } = await cli("check saved.csv --benchmark cash");
  expect([code, stdout.replace(/\s*│\s*/g, " ")]).toEqual([
    3,
    expect.stringMatching(/--trials.*holds if you tried at most \d\d versions/),
  ]);
  expect((await cli("check saved.csv --benchmark cash --trials 1")).code).toBe(0);
});
