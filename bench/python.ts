// Times the Python package beside the TypeScript library and arch. usage: npm run wheel && npx tsx bench/python.ts
import { join } from "node:path";
import { check } from "luckcheck";
import { ROOT, runPeer, runPython, saveForPeers } from "./peers.ts";
import { median, ratio, row, seconds, wallSeconds } from "./timing.ts";
import { noise } from "./universes.ts";

const ROUNDS = 5;

row("Days × rules", "First call", "Later calls", "TypeScript library", "arch");
for (const [days, rules] of [
  [750, 30],
  [2520, 1000],
  [2520, 5000],
]) {
  const universe = noise(days, rules);
  const file = saveForPeers(universe);
  const rounds: Record<string, number>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const python = JSON.parse(runPython("numpy", [join(ROOT, "bench/python.py"), file, days, rules]));
    rounds.push({ ...python, library: await wallSeconds(() => check(universe, { block: 10 })) });
  }
  const [first, later, library] = ["first", "later", "library"].map((key) =>
    median(rounds.map((one) => one[key])),
  );
  const arch = rules === 1000 && runPeer("arch", "in_memory", ["arch", days, rules, 10_000, 10, file]);
  row(
    `${days} × ${rules}`,
    seconds(first),
    seconds(later),
    seconds(library),
    arch ? ratio(arch.seconds, first) : "",
  );
}
