// Times the built command from process start to verdict, beside polars with float32 BLAS.
// usage: npm run build && npx tsx bench/command.ts [polars|pandas] [csv|parquet|feather]...
import { join } from "node:path";
import { runCheck, runPeer, SCRATCH, writeInput } from "./peers.ts";
import { race, ratio, row, seconds } from "./timing.ts";

const [RESAMPLES, BLOCK] = ["10000", "10"];
const asked = <Name extends string>(...names: Name[]): Name[] =>
  names.some((name) => process.argv.includes(name))
    ? names.filter((name) => process.argv.includes(name))
    : names;
const gate =
  (...args: string[]): (() => number) =>
  () =>
    runCheck(args).seconds;

const small = writeInput("wide", 30, "polars", "csv");
const [plain, withPage] = await race(9, [gate(small), gate(small, "--html", join(SCRATCH, "report.html"))]);
console.log(`2,520 × 30 from CSV: ${seconds(plain)}, and ${seconds(withPage)} with --html\n`);

const prices = writeInput("prices", 1, "polars", "csv");
row("2,520 × 5,000", "--test reality-check", "the peer", "default, with prices", "the peer");
for (const writer of asked("polars", "pandas"))
  for (const extension of asked("csv", "parquet", "feather")) {
    const file = writeInput("wide", 5000, writer, extension);
    const [oneTest, whole, theirs] = await race(5, [
      gate(file, "--test", "reality-check", "--resamples", RESAMPLES, "--block", BLOCK),
      gate(file, "--prices", prices),
      () => runPeer("numpy", "from_file", [file, RESAMPLES, BLOCK]).seconds,
    ]);
    row(
      `${extension} from ${writer}`,
      seconds(oneTest),
      ratio(theirs, oneTest),
      seconds(whole),
      ratio(theirs, whole),
    );
  }
