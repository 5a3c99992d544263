import { spawnSync } from "node:child_process";
import { check, createRandom, fromReturns } from "@luckcheck/core";
import { memoryStore } from "@luckcheck/ledger";
import { renderText } from "@luckcheck/report";
import { expect, onTestFinished, test, vi } from "vitest";
import { gate, matchers } from "../src/index.ts";

expect.extend(matchers);

function universe(edge, search = {}) {
  const random = createRandom("verdicts");
  const noise = (mean) => Array.from({ length: 500 }, () => mean + 0.01 * random.normal());
  return fromReturns({ rules: { a: noise(edge), b: noise(0), c: noise(0) }, search });
}
const cash = { benchmark: "cash" };
const [edge, luck, adaptive] = [universe(0.002), universe(0), universe(0.002, { kind: "adaptive" })];

test("an edge is significant, also as a promise; luck and an inconclusive search are not", async () => {
  await expect(edge).toBeSignificant(cash);
  await expect(Promise.resolve(edge)).toBeSignificant(cash);
  await expect(luck).not.toBeSignificant(cash);
  await expect(adaptive).not.toBeSignificant(cash);
  await expect(edge).not.toBeSignificant({ ...cash, rule: "b" });
});

test("the failure message is the verdict's summary", async () => {
  await expect(expect(luck).toBeSignificant(cash)).rejects.toThrow(renderText(await check(luck, cash)));
  await expect(expect(edge).not.toBeSignificant(cash)).rejects.toThrow(renderText(await check(edge, cash)));
});

test("a ledger remembers the rules that an earlier run tried", async () => {
  const ledger = memoryStore();
  await expect(luck).not.toBeSignificant({ ledger });
  const fewer = { ...luck, rules: luck.rules.slice(1), search: { ...luck.search, trials: 2 } };
  await expect(expect(fewer).toBeSignificant({ ledger })).rejects.toThrow("1 earlier trial");
});

test("what is no universe fails, with or without `not`", async () => {
  await expect(expect(undefined).not.toBeSignificant(cash)).rejects.toThrow("not a universe");
});

test.each([
  [[edge], undefined],
  [[luck], 1],
  [[adaptive], 3],
  [[luck, edge], 1],
])("gate prints each verdict and sets the exit code (%#)", async (universes, code) => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => {
    process.exitCode = undefined;
    log.mockRestore();
  });
  for (const each of universes) {
    const result = await gate(each, { ...cash, resamples: 2000 });
    expect(result.resamples).toBe(2000);
    expect(log).toHaveBeenLastCalledWith(renderText(result));
  }
  expect(process.exitCode).toBe(code);
});

test.each([
  "gate(fromReturns({ rules: { a: [0.1, NaN] } }))",
  "gate(fromReturns({ rules: { a: [0.1, 0] } }), { alpha: 7 })",
  "gate(Promise.reject(new Error('the backtest crashed'))).catch(() => {})",
])("a script that ends with %s exits with 2", (call) => {
  const script = `import { fromReturns } from "@luckcheck/core"; import { gate } from "./src/index.ts"; await ${call};`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", script];
  expect(spawnSync(process.execPath, args, { cwd: new URL("..", import.meta.url) }).status).toBe(2);
});
