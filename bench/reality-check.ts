// Times realityCheck beside its peers. usage: npm run bench [-- all]
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fromReturns, type RuleUniverse, realityCheck } from "luckcheck";
import { readPrices } from "luckcheck/files";
import { Backtester, classicRules, opposite } from "luckcheck/rules";
import { runPeer, SHARED, saveForPeers } from "./peers.ts";
import { race, ratio, row, seconds, wallSeconds } from "./timing.ts";
import { noise } from "./universes.ts";

type Peer = "arch" | "blas64" | "blas32" | "one-rule";
type Case = [
  make: typeof noise | typeof classic,
  days: number,
  rules: number,
  resamples: number,
  block: number,
  Peer[],
];

/** At least 27,000 daily bars of the Dow. Without them, the cases on classic rules are left out. */
const DOW = join(SHARED, "prices/djia.csv");
const BLAS: Peer[] = ["blas64", "blas32"];
const CASES: Case[] = [
  [noise, 2520, 1000, 10_000, 10, ["arch", ...BLAS]],
  [classic, 2520, 1000, 10_000, 10, BLAS],
  [noise, 27_000, 7846, 1000, 10, BLAS],
  [classic, 27_000, 7846, 1000, 10, BLAS],
  [noise, 2520, 1000, 10_000, 1, BLAS],
  [classic, 2520, 1000, 10_000, 1, BLAS],
  [noise, 264, 1, 500_000, 1, ["one-rule"]],
  [noise, 750, 30, 10_000, 10, BLAS],
  [noise, 1260, 20_000, 2000, 20, BLAS],
];

/** The classic rules and their opposites, evenly thinned, on the last days of the Dow. */
async function classic(days: number, count: number): Promise<RuleUniverse> {
  const backtester = new Backtester(await readPrices(DOW));
  const all = classicRules({ volume: false }).flatMap((rule) => [rule, opposite(rule)]);
  const picked = Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)]);
  return fromReturns({
    rules: Object.fromEntries(picked.map((rule) => [rule.name, backtester.returns(rule).slice(-days)])),
  });
}

row(
  "data",
  "days × rules × resamples",
  "block",
  "luckcheck",
  "arithmetic",
  "first call",
  "peers",
  "p: ours, theirs",
);
for (const [make, days, rules, resamples, block, peers] of CASES.slice(
  0,
  process.argv[2] === "all" ? undefined : 1,
)) {
  if (make === classic && !existsSync(DOW)) continue;
  const universe = await make(days, rules);
  const args = [days, rules, resamples, block, saveForPeers(universe)];
  const pValues: number[] = [];
  const ours = (): Promise<number> =>
    wallSeconds(async () => {
      pValues[0] = (await realityCheck(universe, { resamples, block })).pValue;
    });
  // The peers are handed logarithms. Taking none, we do the same work as they.
  const arithmetic = (): Promise<number> =>
    wallSeconds(() => realityCheck(universe, { resamples, block, mean: "arithmetic" }));
  let archSeconds: number | undefined;
  const theirs = (peer: Peer): number => {
    // arch takes a minute, so it runs once.
    if (peer === "arch" && archSeconds) return archSeconds;
    const result = runPeer(peer === "arch" ? "arch" : "numpy", "in_memory", [peer, ...args]);
    if (peer === "arch") archSeconds = result.seconds;
    pValues[1] = result.pValue as number;
    return result.seconds;
  };
  const first = await ours();
  const [own, plain, ...others] = await race(5, [
    ours,
    arithmetic,
    ...peers.map((peer) => () => theirs(peer)),
  ]);
  row(
    make.name,
    [days, rules, resamples].map((count) => count.toLocaleString("en")).join(" × "),
    block,
    seconds(own),
    seconds(plain),
    seconds(first),
    peers.map((peer, index) => `${peer} ${ratio(others[index], own)}`).join(", "),
    pValues.map((pValue) => pValue.toFixed(3)).join(", "),
  );
}
