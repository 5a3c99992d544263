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
import { parseNumbers } from "../../3-tables/numbers.ts";
import { within } from "../../errors.ts";
import type { Format } from "../format.ts";
import { type Result, resultSchema, trialOf } from "./result.ts";

const backtestSchema = z.object({ strategy: z.record(z.string(), resultSchema) });

const SIDE_FILE =
  /backtest-result[^/\\]*(\.meta\.json|_config\.json|\.(feather|pkl|py))$|backtest-result-[\d_-]+_[^/\\]+\.json$/;

/** `backtest-result-*.json`, alone or in its zip. One file can hold several strategies. */
export const freqtradeBacktest: Format = {
  id: "freqtrade-backtest",

  recognises: async (file) => (await findResult(file)) !== undefined,

  isSideFile: (file) => SIDE_FILE.test(file.path) && !isResult(file),

  async *read(file, context) {
    const json = ((await findResult(file)) as InputFile).json();
    const members = await file.members();
    for (const [name, result] of Object.entries(validate(backtestSchema, json, "result").strategy)) {
      const trial = at(`strategy "${name}"`, () => trialOf(name, result, context));
      const wallet = members.find(({ path }) => path.endsWith(`_${name}_wallet.feather`));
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
  const [dates = [], values = []] = ["date", "total_quote"].map((name) => columns[header.indexOf(name)]);
  const equity = new Map<unknown, number>();
  for (const [row, value] of parseNumbers(values).entries())
    equity.set(dates[row], (equity.get(dates[row]) ?? 0) + value);

  const end = toInstant(result.backtest_end);
  // A value at midnight closes the day before.
  const times = Array.from(equity.keys(), (date) => Date.parse(String(date)) - 1);
  if (!(end - times[times.length - 1] <= MS_PER_DAY))
    throw new InputError("The wallet's history stops before the backtest does.", { fix: "Export it again." });
  // Trades that are open at the end are closed by force, after the wallet's last entry.
  const curve = [trial.capital, ...equity.values(), trial.capital + result.profit_total_abs];
  const profits = curve.slice(1).map((value, point) => value - curve[point]);
  return { ...trial, basis: "marked", times: [...times, end], profits };
}
