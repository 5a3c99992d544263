// The one table from an option to the page's question, and the dialect that words every next step by it.
import type { Dialect, Setting } from "@luckcheck/core";

export type Control =
  | { readonly type: "number"; readonly min: number; readonly step?: "any"; readonly unit?: "%" }
  | { readonly type: "text" | "date" | "zone" | "columns" }
  | { readonly type: "files"; readonly isSingle?: boolean };

export interface Topic {
  /** Names the option in a sentence, on its field and among the answers. */
  readonly label: string;
  readonly question: string;
  readonly help?: string;
  /** Where the value is the user's to give. */
  readonly control?: Control;
  /** The words for each value that can be picked. */
  readonly choices?: Readonly<Record<string, string>>;
  /** Each answer adds to the earlier ones. */
  readonly isList?: boolean;
}

const AMOUNT = { type: "number", min: 1e-8, step: "any" } as const;
const RATE = { type: "number", min: 0, step: "any", unit: "%" } as const;

export const TOPICS: Readonly<Record<string, Topic | undefined>> = {
  trials: {
    label: "Versions tried",
    question: "How many versions did you try?",
    help: "Count every set of inputs that you or an optimizer tested, and the ideas that you dropped. If you are unsure, guess high.",
    control: { type: "number", min: 1 },
    choices: { 1: "Only this one" },
  },
  search: {
    label: "Kind of search",
    question: "Did earlier results steer what you tried next?",
    help: "They did if the optimizer was genetic, annealing or Bayesian, or if you kept adjusting the inputs toward what worked. They did not in a full grid, or in random picks.",
    choices: { adaptive: "Yes, results steered it", fixed: "No, all were chosen in advance" },
  },
  prices: {
    label: "Market prices",
    question: "Can you add the market's prices?",
    help: "They show whether the strategy did more than ride the market, and what its open trades were worth each day. Use a table of dates and closing prices for the whole test, or one file for each symbol.",
    control: { type: "files" },
  },
  later: {
    label: "Later backtest",
    question: "Can you test these settings on later dates?",
    help: "Keep every input as it is, run the backtest once on dates after this one ends, and add that report. Days that the search never saw cannot flatter it.",
    control: { type: "files", isSingle: true },
  },
  capital: {
    label: "Starting capital",
    question: "How much money did the test start with?",
    help: "It turns the profits into returns. Give it in the currency of the profits.",
    control: AMOUNT,
  },
  timezone: {
    label: "Time zone",
    question: "In which time zone are the trades?",
    help: "It is that of your chart or of your broker's server, such as America/New_York or UTC+2.",
    control: { type: "zone" },
  },
  cashRate: {
    label: "Interest on cash",
    question: "What does idle cash earn in a year?",
    help: "Interest is no edge, so the strategy has to beat it.",
    control: RATE,
  },
  benchmark: {
    label: "Benchmark",
    question: "What should it be measured against?",
    help: "Use a table of dates and the benchmark's prices or returns, with dividends included.",
    control: { type: "files", isSingle: true },
    choices: { cash: "It is as often short as long" },
  },
  space: {
    label: "Possible combinations",
    question: "How many combinations could the optimizer have reached?",
    help: "If the optimizer had only a few combinations to choose from, their number may do instead. Multiply the numbers of values that each input could take.",
    control: { type: "number", min: 1 },
  },
  accept: { label: "Vouched against", question: "Can you rule this out?", isList: true },
  columns: {
    label: "Columns",
    question: "Which column is which?",
    control: { type: "columns" },
  },
  values: {
    label: "Kind of values",
    question: "What do the numbers in this table mean?",
    choices: {
      returns: "Returns as fractions",
      percent: "Returns in percent",
      equity: "The account's value",
      profit: "Profits in money",
      positions: "Positions held",
    },
  },
  ignore: {
    label: "Left out",
    question: "Should a column be left out?",
    control: { type: "text" },
    isList: true,
  },
  dateOrder: {
    label: "Date order",
    question: "Does the day or the month come first?",
    choices: { dmy: "Day first", mdy: "Month first" },
  },
  decimal: {
    label: "Decimal mark",
    question: "Which is the decimal mark?",
    choices: { point: "A point, as in 1,234.5", comma: "A comma, as in 1.234,5" },
  },
  from: { label: "First day", question: "Which days should be tested?", control: { type: "date" } },
  to: { label: "Last day", question: "Which days should be tested?", control: { type: "date" } },
  pointValue: {
    label: "Point value",
    question: "What does one contract make on one point of price?",
    control: AMOUNT,
  },
  cost: { label: "Trading cost", question: "What does a change of position cost?", control: RATE },
  lag: {
    label: "Rows of delay",
    question: "How many rows after a position does it first earn?",
    control: { type: "number", min: 0 },
  },
  rule: { label: "Rule to judge", question: "Which rule did you choose?", control: { type: "text" } },
};

export const COLUMN_ROLES: Readonly<Record<string, string>> = {
  date: "Date",
  value: "Return or equity",
  profit: "Profit",
  entryTime: "Entry time",
  entryPrice: "Entry price",
  exitTime: "Exit time",
  exitPrice: "Exit price",
  side: "Long or short",
  quantity: "Quantity",
  symbol: "Symbol",
  fee: "Fee",
  rule: "Rule's name",
  flow: "Money paid in",
  position: "Position",
  pointValue: "Point value",
  price: "Fill price",
  buyTime: "Buy time",
  buyPrice: "Buy price",
  sellTime: "Sell time",
  sellPrice: "Sell price",
};

/** A value of an option, in a few words. */
export function wordsFor({ option, value }: Setting): string {
  if (typeof value !== "object") return TOPICS[option]?.choices?.[String(value)] ?? String(value);
  const roles = Object.entries(value).map(
    ([role, column]) =>
      `${COLUMN_ROLES[role] ?? role}: ${typeof column === "number" ? "column " : ""}${column}`,
  );
  return roles.join(", ");
}

/** What a setting's button or field says. */
export function labelOf(setting: Setting): string {
  const { option, value } = setting;
  const { label = option, choices } = TOPICS[option] ?? {};
  if (value === undefined) return label;
  if (option === "accept") return "I have ruled it out";
  if (option === "ignore") return `Leave out ${value}`;
  return choices || typeof value === "object" ? wordsFor(setting) : `${label}: ${value}`;
}

/** Words next steps for the page, which cannot run a search or keep a ledger. */
export const asControl: Dialect = (setting) =>
  TOPICS[setting.option] ? `“${labelOf(setting)}”` : "the command-line tool (this page cannot)";
