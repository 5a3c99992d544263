// luckcheck's own work around each rerun of a command, in CPU time. usage: npx tsx bench/rerun-overhead.ts [FILTER]
import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { tableFromArrays, tableToIPC } from "@uwdata/flechette";
import { parquetWriteBuffer } from "hyparquet-writer";
import { createRandom, MS_PER_DAY } from "luckcheck";
import { readPrices } from "luckcheck/files";
import { permutationTest } from "luckcheck/rerun";
import { cpuTimed, row, seconds } from "./timing.ts";

const FILTER = new RegExp(process.argv[2] ?? "");
const START = Date.UTC(2023, 0);
const RERUNS = 29;

type Candles = { date: Date[] } & Record<"open" | "high" | "low" | "close" | "volume", Float64Array>;

function candles(seed: number, count: number, step: number): Candles {
  const random = createRandom("candles", seed);
  let level = 100;
  const close = new Float64Array(count).map(() => {
    level *= 1 + 0.002 * random.normal();
    return Number(level.toFixed(4));
  });
  const open = close.map((_, bar) => close[bar - 1] ?? 100);
  const edge = (pick: typeof Math.max): Float64Array => close.map((price, bar) => pick(price, open[bar]));
  const date = Array.from(close, (_, bar) => new Date(START + bar * step));
  return {
    date,
    open,
    high: edge(Math.max),
    low: edge(Math.min),
    close,
    volume: close.map(() => random.below(999)),
  };
}

const rowsOf = ({ date, ...columns }: Candles, stamp: (date: Date) => unknown): unknown[][] =>
  date.map((time, bar) => [stamp(time), ...Object.values(columns).map((column) => column[bar])]);
const FORMATS: Record<string, (table: Candles) => string | Uint8Array> = {
  feather: (table) => tableToIPC(tableFromArrays(table), { format: "file" }) as Uint8Array,
  parquet: (table) =>
    new Uint8Array(
      parquetWriteBuffer({ columnData: Object.entries(table).map(([name, data]) => ({ name, data })) }),
    ),
  json: (table) => JSON.stringify(rowsOf(table, Number)),
  csv: (table) => [Object.keys(table), ...rowsOf(table, (date) => date.toISOString())].join("\n"),
};

function save(path: string, content: string | Uint8Array): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** `fill` writes a project, and gives its price files. The optimizer only saves 200 trials that were made beforehand. */
async function measure(title: string, fill: () => string[]): Promise<void> {
  if (!FILTER.test(title)) return;
  const folder = mkdtempSync(join(tmpdir(), "luckcheck-bench-"));
  process.chdir(folder);
  const files = fill();
  const random = createRandom("trials");
  const days = Array.from({ length: 364 }, (_, day) => [
    new Date(START + (day + 1) * MS_PER_DAY).toISOString().slice(0, 10),
    ...Array.from({ length: 200 }, () => (0.01 * random.normal()).toFixed(6)),
  ]);
  save("made.txt", [days[0].map((_, rule) => (rule ? `rule ${rule}` : "date")), ...days].join("\n"));
  const command = ["sh", "-c", `test -e ${files[0]} && cp made.txt trials.csv`];

  const marks: number[] = [];
  const cpu = (): number => Object.values(process.cpuUsage()).reduce((user, system) => user + system) / 1e6;
  const [prices, reading] = await cpuTimed(() => readPrices(files));
  const [, testing] = await cpuTimed(() =>
    permutationTest({
      prices,
      search: { command, files },
      permutations: RERUNS,
      stopEarly: false,
      threads: 1,
      onProgress: () => marks.push(cpu()),
    }),
  );
  const each = (marks[RERUNS - 1] - marks[0]) / (RERUNS - 1);
  row(
    title,
    seconds(each),
    seconds(reading + testing - RERUNS * each),
    seconds((reading + testing) / RERUNS),
  );
  process.chdir(tmpdir());
  rmSync(folder, { recursive: true });
}

function small(): string[] {
  for (let file = 0; file < 50; file++) save(`src/${file}.py`, "pass\n".repeat(500));
  return [save("prices.csv", FORMATS.csv(candles(0, 2500, MS_PER_DAY)))];
}

row("Project", "Each rerun", "Once", `In all, for each of ${RERUNS}`);
await measure("50 files, 2,500 daily bars", small);
await measure("the same, beside 20 GB of data and an environment of 20,000 files", () => {
  for (let file = 0; file < 200; file++) truncateSync(save(`data/${file}.bin`, ""), 1e8);
  for (let file = 0; file < 20_000; file++) save(`.venv/lib/${file % 100}/${file}.py`, "");
  save(".venv/pyvenv.cfg", "");
  return small();
});
for (const [format, write] of Object.entries(FORMATS)) {
  await measure(`20 pairs, a year of five-minute candles, ${format}`, () =>
    Array.from({ length: 20 }, (_, pair) =>
      save(`data/P${pair}_USDT-5m.${format}`, write(candles(pair, 365 * 288, 300_000))),
    ),
  );
}
