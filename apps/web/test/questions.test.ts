import { readdirSync, readFileSync } from "node:fs";
import { readOptionsSchema } from "@luckcheck/adapter-files";
import { advise, option, spell } from "@luckcheck/core";
import { expect, it } from "vitest";
import { together } from "../src/page/uploads.ts";
import { questionsOn, withSettings } from "../src/questions.ts";
import { asControl, COLUMN_ROLES, TOPICS } from "../src/topics.ts";

const ask = (step) => questionsOn({ refusal: { message: "", step } }, {})[0];

it("has a question for every option of the readers, and words for each of its values", () => {
  for (const [name, field] of Object.entries(readOptionsSchema.shape)) {
    const { options, keyType } = field.unwrap();
    expect(TOPICS[name], name).toBeDefined();
    if (keyType) expect(Object.keys(COLUMN_ROLES).sort()).toEqual(keyType.options.toSorted());
    else if (typeof options?.[0] === "string")
      expect(Object.keys(TOPICS[name].choices).sort()).toEqual(options.toSorted());
  }
});

it("has a question for every setting that a doubt names, but for those of reruns", () => {
  const folder = new URL("../../../packages/core/src/gate/doubts/", import.meta.url);
  const source = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const named = new Set(Array.from(source.join().matchAll(/option\("(\w+)"/g), ([, name]) => name));
  expect([...named].filter((name) => !TOPICS[name]).sort()).toEqual(["rerun", "tie"]);
});

it("offers no step that a page cannot take", () => {
  const step = advise`Run it again with ${option("rerun")}, or add ${option("later")}.`;
  expect([ask(step).open, ask(step).picks]).toEqual([["later"], []]);
  expect(spell(step, asControl)).toBe(
    "Run it again with the command-line tool (this page cannot), or add “Later backtest”.",
  );
  expect(ask(advise`Use ${option("threads", 1)}.`)).toBeUndefined();
});

it("makes one click of settings that stand side by side", () => {
  const [from, to, profit] = [
    option("from", "2020-01-01"),
    option("to", "2021-01-01"),
    option("values", "profit"),
  ];
  expect(ask(advise`Use ${from} ${to}, or ${profit} ${option("capital")}.`)).toMatchObject({
    open: [],
    picks: [[from, to], [profit]],
  });
});

it("adds to what was vouched against and to the named columns, and replaces any other answer", () => {
  const settings = [option("accept", "units"), option("columns", { value: 2 }), option("trials", 9)];
  expect(withSettings({ accept: ["deposits"], columns: { date: 1 }, trials: 3 }, settings)).toEqual({
    accept: ["deposits", "units"],
    columns: { date: 1, value: 2 },
    trials: 9,
  });
});

it("keeps a second export under the first one's name as another trial", () => {
  const [first, second] = ["a", "bb"].map((text) => ({
    path: "Report.html",
    file: new File([text], "Report.html"),
  }));
  expect(together([first], [first, second]).map(({ path }) => path)).toEqual([
    "Report.html",
    "Report (2).html",
  ]);
});
