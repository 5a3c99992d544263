// The time and peak memory of the built command on large inputs, which take up to 1.2 GB of disk.
// usage: npm run build && npx tsx bench/files.ts [CASE...]
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, MS_PER_DAY } from "luckcheck";
import { runCheck, SCRATCH, writeInput } from "./peers.ts";
import { median, row, seconds } from "./timing.ts";

const RUNS = 3;

/** Each writes its input, and gives the arguments of `check`. */
const CASES: Record<string, () => string[]> = {
  "minutes-csv": () => [writeInput("minutes", 50, "polars", "csv")],
  "minutes-parquet": () => [writeInput("minutes", 50, "pandas", "parquet")],
  "long-csv": () => [writeInput("long", 5000, "polars", "csv")],
  xlsx: () => [writeInput("wide", 2000, "pandas", "xlsx")],
  trades: writeTrades,
};

/** A thousand files of 200 trades, and their prices. */
function writeTrades(): string[] {
  const [folder, prices] = [join(SCRATCH, "trades"), join(SCRATCH, "prices.csv")];
  const random = createRandom("files");
  let price = 100;
  const bars = Array.from({ length: 2520 }, (_, day) => {
    price *= 1 + 0.01 * random.normal();
    return `${new Date(Date.UTC(2010, 0) + day * MS_PER_DAY).toISOString().slice(0, 10)} 16:00,${price.toFixed(2)}`;
  });
  writeFileSync(prices, `date,close\n${bars.join("\n")}`);
  mkdirSync(folder);
  for (let rule = 0; rule < 1000; rule++) {
    const rows = Array.from({ length: 200 }, (_, trade) => {
      const entry = 12 * trade + random.below(4);
      return `long,10,${bars[entry]},${bars[entry + 1 + random.below(8)]}`;
    });
    const header = "side,quantity,entry_time,entry_price,exit_time,exit_price";
    writeFileSync(join(folder, `r${rule}.csv`), `${header}\n${rows.join("\n")}`);
  }
  return [folder, "--capital", "100000", "--prices", prices];
}

const megabytes = (count: number): string => `${Math.round(count)} MB`;
row("case", "file", "time", "peak memory");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES)) {
  const args = CASES[name]();
  const runs = Array.from({ length: RUNS }, () => runCheck(args));
  const input = statSync(args[0]);
  row(
    name,
    input.isFile() ? megabytes(input.size / 1e6) : "",
    seconds(median(runs.map((run) => run.seconds))),
    megabytes(median(runs.map((run) => run.peakMegabytes))),
  );
  rmSync(args[0], { recursive: true });
}
