// A market that trends, and what TradingView and MetaTrader would export for a rule that trades it.
import { formatDay, toDay } from "@luckcheck/core";
import { closesWith } from "../../apps/cli/test/markets.ts";
import { workbook } from "../../packages/adapter-files/test/three-trades.ts";
import { csv } from "./stand-ins.ts";

const CAPITAL = 10_000;
const SIZE = 20;

const closes = closesWith(0.17, 1, 1500);
const dateOf = (day) => formatDay(toDay("2018-01-01") + day);

export const prices = csv(
  "date,close",
  closes.map((close, day) => [dateOf(day), close]),
);

/** Each follows the last day's move for a day. */
function tradesOn([first, last]) {
  let total = 0;
  return Array.from({ length: last - first }, (_, index) => {
    const day = first + index;
    const side = Math.sign(closes[day] - closes[day - 1]);
    const profit = Number((SIZE * side * (closes[day + 1] - closes[day])).toFixed(2));
    total = Number((total + profit).toFixed(2));
    return { day, isLong: side > 0, profit, total };
  });
}

export function tradingViewReport(days) {
  const rows = tradesOn(days).flatMap(({ day, isLong, profit, total }, index) =>
    [
      ["Exit", day + 1],
      ["Entry", day],
    ].map(([leg, at]) => [
      ...[index + 1, `${leg} ${isLong ? "long" : "short"}`, `${dateOf(at)} 16:00`],
      ...["", closes[at], SIZE, profit, total],
    ]),
  );
  const header = "Trade number,Type,Date and time,Signal,Price USD,Size (qty),Net PnL USD,Cumulative PnL USD";
  const range = days.map((day) => `${dateOf(day)} 16:00`).join(" — ");
  return workbook({
    "List of trades": [header.split(","), ...rows],
    Properties: [
      ["name", "value"],
      ["Trading range", range],
      ["Backtesting range", range],
      ["Length", 1],
      ["Initial capital", CAPITAL],
    ],
  });
}

const table = (rows, [row, cell, end] = ["tr", "<td>", "</td>"]) =>
  rows.map((cells) => `<${row}>${cells.map((text) => cell + text + end).join("")}</${row}>`).join("\n");

export function metaTraderReport(days) {
  const trades = tradesOn(days);
  const dotted = (day) => dateOf(day).replaceAll("-", ".");
  const deals = trades.flatMap(({ day, isLong, profit, total }) => {
    const [open, close] = isLong ? ["buy", "sell"] : ["sell", "buy"];
    return [
      [`${dotted(day)} 16:00:01`, open, "in", closes[day], 0, total - profit],
      [`${dotted(day + 1)} 16:00:00`, close, "out", closes[day + 1], profit, total],
    ];
  });
  const summary = [
    ["Strategy Tester Report"],
    ["Period:", `Daily (${dotted(days[0])} - ${dotted(days[1] + 1)})`],
    ["Inputs:", "Length=1"],
    ["Initial Deposit:", CAPITAL],
    ["Total Net Profit:", trades.at(-1).total],
    ["Gross Profit:", 0, "Balance Drawdown Maximal:", "50.00 (0.50%)"],
  ];
  const rows = [
    ["Deals"],
    "Time,Deal,Symbol,Type,Direction,Volume,Price,Order,Commission,Swap,Profit,Balance,Comment".split(","),
    [`${dotted(days[0])} 00:00:00`, 1, "", "balance", "", "", "", "", 0, 0, CAPITAL, CAPITAL, ""],
    ...deals.map(([time, type, way, price, profit, total], index) => [
      ...[time, index + 2, "US500", type, way, SIZE, price, index + 2],
      ...[0, 0, profit, (CAPITAL + total).toFixed(2), ""],
    ]),
  ];
  return `<html><body><table>${table(summary)}</table><table>${table(rows)}</table></body></html>`;
}

/** They fill little of their grid, as a genetic search's do. */
export function metaTraderPasses() {
  const rows = [
    "Pass,Result,Profit,Expected Payoff,Profit Factor,Trades,Length,Stop".split(","),
    ...Array.from({ length: 40 }, (_, pass) => [
      pass,
      100 - pass,
      100 - pass,
      1,
      1.1,
      90,
      pass + 1,
      pass % 7,
    ]),
  ];
  const cells = table(rows, ["Row", "<Cell><Data>", "</Data></Cell>"]);
  return `<?xml version="1.0"?>\n<Workbook><Worksheet ss:Name="Tester Optimizator Results"><Table>${cells}</Table></Worksheet></Workbook>`;
}
