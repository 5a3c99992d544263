import { expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { write, writeFolder } from "./conformance.ts";

const DAYS = ["2024-01-08", "2024-01-09", "2024-01-10", "2024-01-11"];
const RULE = [0.01, 0, -0.02, 0.005];
const MARKET = [0, 0.02, 0.05, -0.01];
const CLOSE = [100, 102, 107.1, 106.029];
const table = (header, ...columns) =>
  [header, ...DAYS.map((day, row) => [day, ...columns.map((column) => column[row])].join())].join("\n");
const read = (content, options = {}) => readUniverse(write("in.csv", content), options);
const returnsOf = ({ rules }) => rules.map(({ returns }) => [...returns]);

it.each(["benchmark", "Buy & Hold", "Benchmark (SPY)", "benchmark_return", "Market Return", "risk_free"])(
  "does not let the column %s win",
  async (name) => {
    const universe = await read(table(`date,a,${name},b`, RULE, MARKET, RULE));
    expect(returnsOf(universe)).toEqual([RULE, RULE]);
    expect(universe.notes.join()).toContain(`"${name}" is a benchmark`);
  },
);

it("leaves a benchmark out of a long table and a folder, and reads it alone", async () => {
  const rows = DAYS.flatMap((day, row) => [`${day},a,${RULE[row]}`, `${day},benchmark,${MARKET[row]}`]);
  expect(returnsOf(await read(["date,rule,return", ...rows].join("\n")))).toEqual([RULE]);
  const [rule, market] = [RULE, MARKET].map((column) => table("date,return", column));
  const folder = writeFolder({
    "a.csv": rule,
    "benchmark.csv": market,
    "a.csv.bak": market,
    "a.csv~": market,
  });
  expect(returnsOf(await readUniverse(folder))).toEqual([RULE]);
  expect(returnsOf(await read(table("date,benchmark", MARKET)))).toEqual([MARKET]);
});

it.each([
  "returns,strategy",
  "Return,Strategy Return",
  "return,net_return",
  "gross_return,net_return",
  "strategy_return,net_return",
])("reads the rule's own result of %s", async (header) => {
  expect(returnsOf(await read(table(`date,${header}`, MARKET, RULE)))).toEqual([RULE]);
});

it("keeps rules whose names only resemble those", async () => {
  const header = "date,market,volatility,strategy,beat benchmark";
  expect((await read(table(header, RULE, RULE, RULE, RULE))).rules).toHaveLength(4);
});

it("refuses a return that only follows the close, unless it is named", async () => {
  const frame = table("date,close,return", CLOSE, MARKET);
  await expect(read(frame)).rejects.toThrow("It holds prices");
  expect(returnsOf(await read(frame, { columns: { value: "return" } }))).toEqual([MARKET]);
});

it("refuses undated equity whose row numbers count down", async () => {
  await expect(read("n,equity\n3,90\n2,95\n1,98\n0,100")).rejects.toThrow("count down");
});

it("does not count contributions as returns", async () => {
  const universe = await read(table("date,equity,contribution", [100, 150, 200, 250], [0, 50, 50, 50]));
  expect(returnsOf(universe)).toEqual([[0, 0, 0]]);
});

it("subtracts every cost of a trade, or the one that is named", async () => {
  const columns = [100, -1, 2, 4, -8].map((amount) => DAYS.map(() => amount));
  const trades = table("exit time,profit,commission,fees,funding,swap", ...columns);
  const profit = async (columns) => (await read(trades, { capital: 1000, columns })).rules[0].netProfit;
  expect([await profit(), await profit({ fee: "fees" })]).toEqual([4 * 85, 4 * 98]);
});

it("refuses profits that are a running total, unless they are confirmed", async () => {
  const rows = Array.from(
    { length: 30 },
    (_, day) => `2024-01-${String(day + 1).padStart(2, "0")},${3 * day + (day % 2)}`,
  );
  const totals = ["date,pnl", ...rows].join("\n");
  await expect(read(totals, { capital: 1000 })).rejects.toThrow("running total");
  expect((await read(totals, { capital: 1000, columns: { profit: "pnl" } })).rules).toHaveLength(1);
});
