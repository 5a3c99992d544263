import { fromGenerator, fromReturns } from "@luckcheck/core";
import { expect, it } from "vitest";
import { named, noise, weekdays } from "../../core/test/support.ts";
import { memoryStore, openLedger } from "../src/index.ts";

const OPTIONS = { resamples: 500, benchmark: "cash" };

it("judges without recording until it is asked to", async () => {
  const store = memoryStore();
  const draft = await openLedger(store).judge(fromReturns({ rules: named(noise(3, 100)) }), OPTIONS);
  expect(store.list()).toEqual([]);
  expect(await draft.record()).toBe(draft.result);
  expect(openLedger(store).attempts()).toHaveLength(1);
});

it("takes a generator that fills one array again and again", async () => {
  const columns = noise(3, 100);
  const ledger = openLedger(memoryStore());
  const returns = new Float64Array(100);
  const generated = fromGenerator({
    dates: weekdays(100),
    *rules() {
      for (const [name, column] of Object.entries(named(columns))) {
        returns.set(column);
        yield { name, returns };
      }
    },
  });
  await ledger.check(generated, OPTIONS);
  const { ledger: summary } = await ledger.check(fromReturns({ rules: { last: columns[2] } }), OPTIONS);
  expect(summary.earlierTrials).toBe(2);
});
