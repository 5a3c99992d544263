// What a full ledger adds to a verdict: npx tsx bench/ledger-speed.ts

import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check, createRandom, fromReturns, type RuleUniverse } from "luckcheck";
import { folderStore, openLedger } from "luckcheck/ledger";
import { addAttempt } from "../packages/ledger/src/attempts.ts";
import { saveTrials } from "../packages/ledger/src/trials.ts";
import { cpuTimed } from "./timing.ts";

const [ATTEMPTS, RULES, DAYS] = [20, 1000, 2520];
const dates = Array.from({ length: DAYS }, (_, day) =>
  new Date(Date.UTC(2010, 0, 1 + day)).toISOString().slice(0, 10),
);

function grid(seed: number): RuleUniverse {
  const random = createRandom(seed);
  const series = (): Float64Array => new Float64Array(DAYS).map(() => 0.01 * random.normal());
  const rules = Object.fromEntries(Array.from({ length: RULES }, (_, rule) => [`r${rule}`, series()]));
  return fromReturns({ dates, rules });
}

async function timed<T>(label: string, work: () => Promise<T>): Promise<T> {
  const [result, seconds] = await cpuTimed(work);
  console.log(
    `${label}: ${seconds.toFixed(1)} s of CPU, peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  );
  return result;
}

const store = folderStore(mkdtempSync(join(tmpdir(), "luckcheck-")));
for (let seed = 1; seed < ATTEMPTS; seed++) {
  await addAttempt(store, {
    ...{ id: String(seed), verdict: "fail", rule: "r0", pValue: 0.5, alpha: 0.05, level: 0.05, after: [] },
    search: { kind: "fixed", trials: RULES },
    trials: await saveTrials(store, grid(seed)),
  });
}
const today = grid(ATTEMPTS);
await timed("Without a ledger", () => check(today));
await timed(`Attempt ${ATTEMPTS}`, () => openLedger(store).check(today));
const bytes = store.list().reduce((sum, name) => sum + statSync(join(store.path, name)).size, 0);
console.log(`On disk: ${Math.round(bytes / 2 ** 20)} MB`);
rmSync(store.path, { recursive: true });
