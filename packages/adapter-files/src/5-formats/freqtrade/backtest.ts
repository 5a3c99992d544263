import {
  at,
  InputError,
  MS_PER_DAY,
  type ProfitsTrial,
  type TradesTrial,
  toInstant,
  validate,
} from "@luckcheck/core";
import { z } from "zod";
import type { InputFile } from "../../2-cells/input-file.ts";
import { unpacked } from "../../2-cells/sheet.ts";
import { parseNumbers } from "../../3-tables/numbers.ts";
import { within } from "../../errors.ts";
import { sum } from "../../lists.ts";
import { baseName, stem } from "../../names.ts";
import type { Format } from "../format.ts";
import { type Result, resultSchema, trialOf } from "./result.ts";

const backtestSchema = z.object({ strategy: z.record(z.string(), resultSchema) });

/** Exits in parts leave dust, which the wallet goes on valuing. */
const WALLET_SLACK = 0.001;

const SIDE_FILE =
  /backtest-result[^/\\]*(\.meta\.json|_config\.json|\.(feather|pkl|py))$|backtest-result-[\d_-]+_[^/\\]+\.json$/;

/** `backtest-result-*.json`, alone or in its zip. One file can hold several strategies. */
export const freqtradeBacktest: Format = {
  id: "freqtrade-backtest",

  recognises: async (file) => (await findResult(file)) !== undefined,

  isSideFile: (file) => SIDE_FILE.test(file.path) && !isResult(file),

  async *read(file, context) {
    const source = (await findResult(file)) as InputFile;
    const members = await file.members();
    for (const [name, result] of Object.entries(validate(backtestSchema, source.json(), "result").strategy)) {
      const trial = at(`strategy "${name}"`, () => trialOf(name, result, context));
      // The whole name, since one strategy's may end in another's.
      const walletName = `${stem(source.path)}_${name}_wallet.feather`;
      const wallet = members.find(({ path }) => baseName(path) === walletName) ?? source.beside(walletName);
      // A futures wallet moves only when a trade closes, so it adds nothing to the trades.
      const isMarked = wallet && result.trading_mode === "spot";
      yield { trial: isMarked ? await within(wallet.path, () => withWallet(trial, result, wallet)) : trial };
    }
  },
};

function isResult({ kind, headText }: InputFile): boolean {
  return (
    kind === "json" &&
    /"strategy"\s*:\s*\{\s*"[^"]*"\s*:\s*\{/.test(headText) &&
    /"(total_)?trades"/.test(headText)
  );
}

export async function findResult(file: InputFile): Promise<InputFile | undefined> {
  if (file.kind !== "zip") return isResult(file) ? file : undefined;
  return (await file.members()).find((member) => member.path.endsWith(".json") && isResult(member));
}

/** The wallet lists every currency held at the opening of each candle, valued in the stake currency. */
async function withWallet(trial: TradesTrial, result: Result, wallet: InputFile): Promise<ProfitsTrial> {
  const { header, columns } = await wallet.frame();
  const [dates, values] = ["date", "total_quote"].map((name) =>
    unpacked(columns[header.indexOf(name)] ?? []),
  );
  const equity = new Map<unknown, number>();
  for (const [row, value] of parseNumbers(values).entries())
    equity.set(dates[row], (equity.get(dates[row]) ?? 0) + value);

  const end = toInstant(result.backtest_end);
  // A value at midnight closes the day before.
  const times = Array.from(equity.keys(), (date) => Date.parse(String(date)) - 1);
  if (!(end - times[times.length - 1] <= MS_PER_DAY))
    throw new InputError("The wallet's history stops before the backtest does.", { fix: "Export it again." });
  checkWallet(trial, times, [...equity.values()]);
  // Trades that are open at the end are closed by force, after the wallet's last entry.
  const curve = [trial.capital, ...equity.values(), trial.capital + result.profit_total_abs];
  const profits = curve.slice(1).map((value, point) => value - curve[point]);
  return { ...trial, basis: "marked", times: [...times, end], profits };
}

/** At the last candle without a position, the wallet must hold the capital and the profits so far. */
function checkWallet(
  { trades, capital }: TradesTrial,
  times: readonly number[],
  values: readonly number[],
): void {
  let point = times.length - 1;
  const spans = trades.map(({ entryTime = 0, exitTime = 0 }) => [toInstant(entryTime), toInstant(exitTime)]);
  for (const [entry, exit] of spans.toSorted((a, b) => b[1] - a[1]))
    if (times[point] < exit) while (times[point] + 1 >= entry) point--;
  const closed = trades.filter((_, index) => spans[index][1] <= times[point]);
  const expected = capital + sum(closed.map(({ profit = 0 }) => profit));
  if (point < 0 || Math.abs(values[point] - expected) <= WALLET_SLACK * Math.max(capital, expected)) return;
  throw new InputError(`It holds ${values[point]} when the strategy's trades leave ${expected}.`, {
    fix: "It belongs to another backtest: export this one again.",
  });
}
