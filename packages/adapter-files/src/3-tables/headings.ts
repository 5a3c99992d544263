import { InputError } from "@luckcheck/core";
import { type Cell, findColumn, type Heading, isHeading, type Row } from "../2-cells/sheet.ts";
import type { ColumnRole, ReadOptions } from "../options.ts";
import { isFamiliarMarket } from "./markets.ts";

const words = (list: string): string[] => list.split(" ");

const pairs = (firsts: string, seconds: string): string[] =>
  words(firsts).flatMap((first) => words(seconds).map((second) => first + second));

/** The rule's own result, after costs first. Beside one of these, a bare `return` is often the market's. */
const OWN_RETURN_HEADINGS = [
  ...pairs("net netdaily netmonthly netstrategy", "return returns ret"),
  ...pairs(
    "return returns ret dailyreturn monthlyreturn strategyreturn",
    "net afterfees aftercosts netoffees",
  ),
  ...pairs("strategy strat portfolio", "return returns ret"),
];
export const OWN_HEADINGS = [...OWN_RETURN_HEADINGS, ...words("net strategy strat strategyequity portfolio")];
const RETURN_HEADINGS = [
  ...OWN_RETURN_HEADINGS,
  ...words("return returns ret dailyreturn dailyreturns monthlyreturn pctchange ror"),
];
export const PERCENT_HEADINGS = RETURN_HEADINGS.flatMap((name) => [`${name}%`, `${name}percent`]);
export const LOG_HEADINGS = words("logreturn logreturns logret");
export const EQUITY_HEADINGS = words(
  "equity equitycurve equityusd equityusdt nav portfoliovalue accountvalue totalvalue balance",
);
export const CLOSE_HEADINGS = words(
  "close closelast closeprice closingprice adjclose adjustedclose last price",
);

/** The words of a name, in lower case: `netReturn`, `net_return` and `Net return` have the same two. */
export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
      .replaceAll("&", "and")
      .toLowerCase()
      .match(/[\p{L}\p{N}%]+/gu) ?? []
  );
}

const MEASURES = new Set(
  words("return returns ret daily cum cumulative pct % equity value nav pnl adj close price prices"),
);

/** What a heading is about, without how that is measured: `spy` for `SPY daily return`. */
export function subjectOf(name: string): string {
  return wordsOf(name)
    .filter((word) => !MEASURES.has(word))
    .join("");
}

// A bare "cost" is what a position cost to buy.
const COST =
  "fees?|comm|commissions?|costs|(transaction|trading|txn?|spread|borrow)cost|brokerage|funding|financing|slippage|swaps?|rollover|tax(es)?";
const COST_KIND =
  "total|entry|exit|open|close|buy|sell|trade|trading|transaction|broker|exchange|clearing|ib|ip|nfa|sec|borrow|management|performance|paid|amount|and|in|usd[tc]?|eur|gbp|inr";
const COST_HEADING = new RegExp(`^(${COST_KIND})*(${COST})(${COST}|${COST_KIND}|cost)*$`);

/** Like `Fees`, `Commission (USD)` or `total_slippage`, but not `fee rate` or `profit after fees`. */
export function isCost(heading: Cell): boolean {
  return typeof heading === "string" && heading.length < 40 && COST_HEADING.test(wordsOf(heading).join(""));
}

const BENCHMARK_WORDS = "benchmark bench buyhold buyandhold buynhold hodl underlying riskfree";
const BENCHMARK_HEADINGS = [
  ...words(BENCHMARK_WORDS),
  ...pairs(BENCHMARK_WORDS, "return returns ret return% equity value nav rate"),
  ...pairs("market mkt index asset bh", "return returns ret return%"),
];

const BENCHMARK_OF = new RegExp(`^(.*?)(?:${BENCHMARK_WORDS.replaceAll(" ", "|")}|bh|bandh|bnh)(.*)$`);
const HOLDING_OF_TICKER = /^((benchmark|buy(and|n)?hold)[a-z]{1,5}|[a-z]{1,5}buy(and|n)?hold)$/;

/** What rules are compared with, like `Benchmark (SPY)` or `benchmark.csv`. As a rule, it wins in any rising market. */
export function isBenchmark(name: string): boolean {
  const bare = name.replace(/\([a-z^][^,=(]*\)$|\.[a-z]+$/i, "");
  if (isHeading(bare, BENCHMARK_HEADINGS)) return true;
  const subject = subjectOf(bare);
  if (/^(market|mkt)$/.test(subject)) return wordsOf(bare).length > 1;
  const [, before, after] = BENCHMARK_OF.exec(subject) ?? [];
  if (before === undefined) return false;
  return before + after === "" || isFamiliarMarket(before + after) || HOLDING_OF_TICKER.test(subject);
}

/** Like `SPY`, `S&P 500`, `btc_close` or `BTC-USD return`. */
export function isMarket(name: string): boolean {
  return isFamiliarMarket(subjectOf(name));
}

/** What stands beside a rule's series without being another rule. */
export const COMPANION_HEADINGS = [
  ...words(
    "cash position positions signal exposure leverage turnover trades drawdown drawdown% dd fees pnl profit",
  ),
  ...words("cumreturn cumreturns cumulativereturn cumulativereturns open high low volume"),
  ...words(
    "gross grossreturn grossreturns cost costs commission volatility peak highwatermark withdrawal withdrawals",
  ),
  ...words("hwm cummax runningmax peakequity maxequity tradecount"),
  ...words("holdings positionsize positionvalue positionsvalue marketvalue cashusd cashusdt"),
  ...pairs(
    "daily cum cumulative total max num net realized realised unrealized unrealised",
    "pnl profit drawdown trades turnover exposure",
  ),
  ...words("market index bh"),
  ...BENCHMARK_HEADINGS,
  ...CLOSE_HEADINGS,
];

/** The usual headings for each role, likeliest first. */
const HEADINGS: Record<ColumnRole, readonly Heading[]> = {
  date: words(
    "date datetime timestamp dateandtime dates day tradedate time opentime month period ts dt datum fecha data дата 日期",
  ),
  rule: words("rule rulename strategy strategyname trial variant name model run"),
  value: [...RETURN_HEADINGS, ...PERCENT_HEADINGS, ...LOG_HEADINGS, ...EQUITY_HEADINGS, "value"],
  flow: words(
    "flow flows cashflow netflow deposit deposits netdeposit netdeposits contribution contributions inflow transfer transfers",
  ),
  symbol: words("symbol ticker instrument pair security asset market"),
  side: words("side direction longshort action type position"),
  quantity: words("quantity qty size shares contracts units amount lots volume"),
  pointValue: words("pointvalue multiplier contractsize"),
  entryTime: words(
    "entrytime entrydate entrydatetime entrytimestamp opentime opendate openedat opened entry",
  ),
  entryPrice: words("entryprice avgentryprice openprice openrate"),
  exitTime: words("exittime exitdate exitdatetime exittimestamp closetime closedate closedat closed exit"),
  exitPrice: words("exitprice avgexitprice closeprice closerate"),
  fee: words("fee fees commission commissions"),
  profit: words(
    "netprofit netpnl netpl pnlcomm profit pnl pl profitloss realizedpnl realisedpnl profitusd pnlusd grossprofit grosspnl",
  ),
};

type Mapping = Pick<ReadOptions, "columns">;

/** The column that plays `role`: the one that the user names, else one with a usual heading. */
export function findRole(header: Row, role: ColumnRole, { columns = {} }: Mapping): number | undefined {
  const named = columns[role];
  if (named !== undefined) return header.includes(named) ? header.indexOf(named) : findColumn(header, named);
  const column = findColumn(header, ...HEADINGS[role]);
  return column !== undefined && Object.values(columns).includes(String(header[column])) ? undefined : column;
}

export function checkMapping(header: Row, options: Mapping): void {
  for (const [role, name] of Object.entries(options.columns ?? {})) {
    if (findRole(header, role as ColumnRole, options) !== undefined) continue;
    throw new InputError(`It has no column "${name}", which was named as the ${role}.`, {
      fix: `Its columns are ${listNames(header)}.`,
    });
  }
}

export function listNames(names: Row): string {
  const shown = names.slice(0, 12).map((name) => `"${name ?? ""}"`);
  return `${shown.join(", ")}${names.length > shown.length ? ` and ${names.length - shown.length} more` : ""}`;
}
