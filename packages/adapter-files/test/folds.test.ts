import { check, createRandom, totalReturn } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { curve, DAYS, file, noise, read, table } from "./made-up.ts";

const EDGE = noise(7, 0.0012);
const rows = (header, start, end, ...columns) =>
  [
    header,
    ...DAYS.slice(start, end).map((day, at) => [day, ...columns.map((one) => one[start + at])].join()),
  ].join("\n");
/** The days in `count` equal folds. */
const folds = (count, make) =>
  Array.from({ length: count }, (_, at) =>
    make(at + 1, (at * DAYS.length) / count, ((at + 1) * DAYS.length) / count),
  );
const returnFolds = (count, path, returns = EDGE) =>
  folds(count, (number, start, end) => file(path(number), rows("date,return", start, end, returns)));
const close = (values) => values.map((value) => expect.closeTo(value, 12));

describe("a folder of walk-forward folds", () => {
  it("is judged as the one record that it adds up to, with a row for each fold", async () => {
    const inputs = createRandom("order").shuffle(returnFolds(10, (number) => `runs/test ${number}.csv`));
    const [universe, whole] = [await readUniverse(inputs), await read(table("date,return", EDGE))];
    expect(universe.calendar).toEqual(whole.calendar);
    const options = { benchmark: "cash", trials: 1, resamples: 500 };
    const result = await check(universe, options);
    expect([result.verdict, result.pValue]).toEqual(["pass", (await check(whole, options)).pValue]);
    expect(result.folds).toMatchObject(
      folds(10, (number, start, end) => ({
        name: `test ${number}`,
        from: DAYS[start],
        to: DAYS[end - 1],
        totalReturn: expect.closeTo(EDGE.slice(start, end).reduce((all, one) => all * (1 + one), 1) - 1, 12),
      })),
    );
    expect(result.notes.join()).toContain("out-of-sample folds");
  });

  it("does not pass until the user says how many settings were tried", async () => {
    const universe = await readUniverse(returnFolds(5, (number) => `fold ${number}.csv`));
    const { reasons } = await check(universe, { benchmark: "cash", resamples: 500 });
    expect(reasons.map(({ code }) => code)).toEqual(["count-unknown"]);
  });

  it.each([
    ["folders", (setting, number) => `wf/${setting}/${number}.csv`, ["252-63", "504-126"]],
    ["file names", (setting, number) => `wf/${setting}_fold${number}.csv`, ["252-63", "504-126"]],
    ["names after the fold", (setting, number) => `fold_${number}_${setting}.csv`, ["252-63", "504-126"]],
    ["a folder a fold", (setting, number) => `fold ${number}/${setting}.csv`, ["252-63", "504-126"]],
  ])("counts window settings as trials, told apart by %s", async (_, path, names) => {
    const other = noise(8);
    for (const count of [5, 10]) {
      const { rules, search } = await readUniverse([
        ...returnFolds(10, (number) => path("252-63", number)),
        ...returnFolds(count, (number) => path("504-126", number), other),
      ]);
      const sorted = rules.toSorted((a, b) => (a.name < b.name ? -1 : 1));
      expect(sorted.map(({ name, returns }) => [name, [...returns]])).toEqual([
        [names[0], EDGE],
        [names[1], other],
      ]);
      expect(search).toEqual({ kind: "fixed", trials: 2, failed: 0 });
    }
  });

  it("keeps settings on one calendar when each fold's first return is blank", async () => {
    const blanked = (count, blank) =>
      EDGE.map((value, day) => (day % (DAYS.length / count) === 0 ? blank : value));
    const { rules } = await readUniverse(
      [5, 3].flatMap((count) => returnFolds(count, (number) => `${count}/${number}.csv`, blanked(count, ""))),
    );
    expect(Object.fromEntries(rules.map(({ name, returns }) => [name, [...returns]]))).toEqual({
      3: blanked(3, 0).slice(1),
      5: blanked(5, 0).slice(1),
    });
  });

  it("joins each column of wide tables", async () => {
    const other = noise(8);
    const { rules, search } = await readUniverse(
      folds(3, (number, start, end) =>
        file(`${number}.csv`, rows("date,fast,slow", start, end, EDGE, other)),
      ),
    );
    expect(rules.map(({ name, returns }) => [name, [...returns]])).toEqual([
      ["fast", EDGE],
      ["slow", other],
    ]);
    expect(search.trials).toBe(2);
  });

  it.each([
    ["on the last day of the fold before", 1],
    ["on a day of its own", 0],
  ])("chains equity curves that each start afresh %s", async (_, overlap) => {
    const starts = folds(5, (_, start) => Math.max(0, start - overlap));
    const returns = EDGE.map((value, day) => (overlap === 0 && starts.includes(day) ? 0 : value));
    const inputs = folds(5, (number, _, end) => {
      const start = starts[number - 1];
      const fresh = returns.map((value, day) => (day > start ? value : 0));
      return file(`oos${number}.csv`, rows("date,equity", start, end, curve(10_000, fresh)));
    });
    const { rules, calendar } = await readUniverse(inputs);
    expect(calendar.periods).toBe(DAYS.length - 1);
    expect([...rules[0].returns]).toEqual(close(returns.slice(1)));
  });

  it("compounds lists of trades, each on its own capital, when their names say that they are folds", async () => {
    const lists = (name) =>
      [
        [0, 100, -50],
        [20, 200, 100],
        [40, -100, -100],
      ].map(([day, ...profits], at) => {
        const trades = profits.map(
          (profit, trade) => `${DAYS[day + 5 * trade]},${DAYS[day + 5 * trade + 2]},${profit}`,
        );
        return file(`${name} ${at}.csv`, ["entry time,exit time,profit", ...trades].join("\n"));
      });
    const { rules } = await readUniverse(lists("fold"), { capital: 1000 });
    expect(rules).toMatchObject([{ basis: "realised", trades: { overnight: true } }]);
    expect(totalReturn(rules[0].returns)).toBeCloseTo(1.05 * 1.3 * 0.8 - 1, 12);
    expect((await readUniverse(lists("idea"), { capital: 1000 })).rules).toHaveLength(3);
  });

  it("cuts settings that start on different days to a window, on request", async () => {
    const inputs = [
      ...returnFolds(5, (number) => `short/${number}.csv`),
      ...returnFolds(5, (number) => `long/${number}.csv`).slice(1),
    ];
    await expect(readUniverse(inputs)).rejects.toThrow(`common window with \`from: "${DAYS[150]}"\``);
    const { folds } = await check(await readUniverse(inputs, { from: DAYS[150] }), { resamples: 100 });
    expect(folds.map(({ name }) => name)).toEqual(["2", "3", "4", "5"]);
  });

  it.each([
    [
      "a missing fold",
      returnFolds(5, (number) => `fold ${number}.csv`).toSpliced(2, 1),
      /fold 4.*fold 2.*give every one/,
    ],
    [
      "a training period by name",
      returnFolds(3, (number) => `${["train", "a", "b"][number - 1]}.csv`),
      /^train.csv.*training/,
    ],
    [
      "two files that may be a choice and its test",
      returnFolds(2, (number) => `${number}.csv`),
      /no window in common/,
    ],
    [
      "a training period by length",
      [0, 500, 600].map((start, at) =>
        file(`${at}.csv`, rows("date,return", start, start ? start + 100 : 500, EDGE)),
      ),
      /^0.csv.*training/,
    ],
    [
      "folds that overlap",
      folds(5, (number, start, end) =>
        file(`fold ${number}.csv`, rows("date,return", start, end + 20, EDGE)),
      ),
      /must start where the one before it ends/,
    ],
    [
      "a day that counts twice",
      folds(5, (number, start, end) => file(`fold ${number}.csv`, rows("date,return", start, end + 1, EDGE))),
      /fold 2.*and so has the fold before it/,
    ],
  ])("refuses %s", async (_, inputs, message) => {
    await expect(readUniverse(inputs)).rejects.toThrow(message);
  });
});
