// Times the other tests beside arch, and shows how the time grows.
import { backtestOverfitting, check, modelConfidenceSet, realityCheck, spa, stepDown } from "luckcheck";
import { Field } from "../packages/core/src/methods/field.ts";
import { testOptionsSchema } from "../packages/core/src/methods/options.ts";
import { runPeer, saveForPeers } from "./peers.ts";
import { race, ratio, row, seconds, wallSeconds } from "./timing.ts";
import { noise } from "./universes.ts";

const timed = (work: () => unknown) => (): Promise<number> => wallSeconds(work);
const options = { block: 10, resamples: 1000 };
const [small, usual] = [noise(2520, 100), noise(2520, 1000)];

row("test", "rules", "luckcheck", "arch");
for (const [task, universe, ours] of [
  ["arch", usual, () => spa(usual, options)],
  ["step-down", usual, () => stepDown(usual, options)],
  ["confidence-set", small, () => modelConfidenceSet(small, options)],
  // This is every rule's estimate, with the logarithms that come before it.
  ["block-length", usual, () => Field.of(usual, testOptionsSchema.parse({}))],
] as const) {
  const args = [task, 2520, universe.rules.length, options.resamples, options.block, saveForPeers(universe)];
  const [own, theirs] = await race(3, [timed(ours), () => runPeer("arch", "in_memory", args).seconds]);
  row(task === "arch" ? "spa" : task, universe.rules.length, seconds(own), ratio(theirs, own));
}

const columns = noise(2000, 1000).rules.map(({ returns }) => returns);
row("overfitting, 2,000 × 1,000", seconds((await race(5, [timed(() => backtestOverfitting(columns))]))[0]));

const [longer, wider] = [noise(25_200, 1000), noise(2520, 10_000)];
const base = { block: 10 };
const variants = {
  realityCheck: () => realityCheck(usual, base),
  "check, same block": () => check(usual, base),
  "check, all defaults": () => check(usual),
  "one thread": () => realityCheck(usual, { ...base, threads: 1 }),
  "check, one thread": () => check(usual, { ...base, threads: 1 }),
  "10x the days": () => realityCheck(longer, base),
  "10x the rules": () => realityCheck(wider, base),
  "10x the resamples": () => realityCheck(usual, { ...base, resamples: 100_000 }),
};
const times = await race(15, Object.values(variants).map(timed));
for (const [index, name] of Object.keys(variants).entries()) row(name, ratio(times[index], times[0]));
