// What a heading's words suggest. That is only a hint: the cells below it have the last word.
import { memo } from "../memo.ts";

const WORDS = {
  equity: "equity eq nav wealth capital worth aum liquidation patrimonio kapital 净值 权益 资产 капитал",
  value: "value values val curve growth mtm",
  balance: "balance bal bankroll saldo 余额 баланс",
  return: "return returns ret rets rtn rtns ror roi rendite retorno 收益率 доходность",
  profit: "pnl profit profits gain gewinn ganancia lucro 盈亏 收益 利润 прибыль",
  running: "cum cumul cumulative running cumsum accumulated 累计",
  own: "strategy strat portfolio port account acct total model system 策略 组合 账户 总",
  net: "net 净",
  gross: "gross",
  log: "log",
  percent: "% pct percent percentage perc",
  filler:
    "daily day monthly weekly period simple money actual avg average exec execution executed fill filled paired in realized realised trade of at and 日 当日 成交",
  currency:
    "usd usdt usdc eur gbp inr krw jpy cny rmb hkd twd chf cad aud nzd sgd sek nok pln brl mxn idr vnd zar rub dollar dollars euro local",
  benchmark: "benchmark bench buyhold hodl underlying riskfree 基准",
  market: "market mkt index asset stock",
  price: "price prices px precio preis 价格 价 цена",
  bar: "high low last adj adjusted volume",
  open: "open opened opening",
  close: "close closed closing",
  position: "position positions pos exposure weight weights allocation signal signals held 仓位",
  cash: "cash holdings holding margin invested 现金 市值",
  cost: "fee fees comm commission commissions cost costs slippage charges 手续费",
  figure:
    "drawdown dd peak hwm max min rolling turnover volatility sharpe leverage trades count num unrealized unrealised excess active predicted pred expected target forward fwd mae mfe risk stop 回撤",
  points: "points pts pips ticks bps r rr multiple",
  time: "date time timestamp datetime ts dt utc fecha datum zeit 日期 时间 дата время",
  entry: "entry enter entered entrada einstieg 开仓 入场 входа",
  exit: "exit exited salida ausstieg 平仓 出场 выхода",
  buy: "buy bought purchase 买入",
  sell: "sell sold 卖出",
  quantity: "quantity qty shares units contracts lots lot cantidad menge 数量 份额 股数 количество",
  size: "size sz amount",
} as const;

export type Tag = keyof typeof WORDS;

const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/\b(buy ?(and|n)? ?hold|b ?and ?h|b[an]?h)\b/, "buyhold"],
  [/\b(p ?(and)? ?l|(profit|gain) ?(and|or)? ?loss)\b/, "pnl"],
  [/\b(after|with|incl|net of) (costs?|fees?|commissions?|tax(es)?)\b|\b(?<=pnl )comm\b/, "net"],
  [/\b(before|without|no|excl|pre) (costs?|fees?|commissions?|tax(es)?)\b/, "gross"],
  [/\bc ?(?=returns?\b|rtn\b|strategy\b)/, "cum "],
  [/\bpct ?change\b/, "return"],
  [/\bper (share|unit|contract|lot)\b/, "points"],
  [/\brisk free\b/, "riskfree"],
  [/\bhigh water ?mark\b/, "hwm"],
  [/\btake ?profit\b/, "target"],
  [/\b(in|before)$/, "entry"],
  [/\b(out|after)$/, "exit"],
  [/\b(net asset value|total assets?)\b/, "nav"],
];

const ANY_PHRASE = new RegExp(PHRASES.map(([{ source }]) => source).join("|"));

/** How something is measured, as opposed to what is measured. */
const MEASURES: readonly Tag[] = [
  "equity",
  "value",
  "balance",
  "return",
  "profit",
  "running",
  "own",
  "net",
  "gross",
  "log",
  "percent",
  "filler",
  "currency",
];

const TAGS = new Map(
  Object.entries(WORDS).flatMap(([tag, words]) =>
    words.split(" ").map((word) => [word, tag as Tag] as const),
  ),
);
const PIECES = new RegExp(
  [...TAGS.keys()]
    .filter((word) => !/^[a-z]{1,2}$/.test(word))
    .sort((a, b) => b.length - a.length)
    .join("|"),
  "g",
);

export class Meaning {
  /** What it is about: `sma 5` for `SMA 5 net return`, and nothing for `Portfolio value`. */
  readonly subject: string;
  /** Whether every word is known, so that it names no rule of its own. */
  readonly isPlain: boolean;
  readonly currency: string | undefined;
  readonly #tags: readonly Tag[];

  constructor(heading: string) {
    const text = wordsOf(heading).join(" ");
    const said = ANY_PHRASE.test(text)
      ? PHRASES.reduce((so, [phrase, word]) => so.replace(phrase, word), text)
      : text;
    // Plain loops, since a sweep has thousands of headings and `flatMap` is slow.
    const words: string[] = [];
    for (const word of said.split(" ")) {
      const pieces = /\d/.test(word) ? null : word.match(PIECES);
      if (word) words.push(...(pieces?.join("") === word ? pieces : [word]));
    }
    const tags = words.map((word) => TAGS.get(word)).filter((tag) => tag !== undefined);
    this.#tags = tags.filter((tag) => tag !== "filler" && tag !== "currency");
    this.currency = words.find((word) => TAGS.get(word) === "currency");
    this.isPlain = words.length > 0 && tags.length === words.length;
    this.subject = words.filter((word) => !MEASURES.includes(TAGS.get(word) as Tag)).join(" ");
  }

  has(...tags: readonly Tag[]): boolean {
    return this.#tags.some((tag) => tags.includes(tag));
  }

  /** The last word tells what a heading is: `equity exposure` is no equity. */
  endsIn(...tags: readonly Tag[]): boolean {
    return tags.includes(this.#tags.at(-1) as Tag);
  }

  /** Whether it says nothing but these. */
  isOnly(...tags: readonly Tag[]): boolean {
    return this.isPlain && this.has(...tags) && this.#tags.every((tag) => tags.includes(tag));
  }
}

export const meaningOf = memo((heading: string) => new Meaning(heading.slice(0, 200)));

/** The words of a name, in lower case: `netReturn`, `net_return` and `Net return` have the same two. */
export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/([a-z])([A-Z][a-zA-Z])/g, "$1 $2")
      .replaceAll("&", " and ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+|%/gu) ?? []
  );
}

/** Like `r12` or `(5, 50)`, as the thousands of columns of a sweep are. */
const NUMBERED = /^[a-z]?[\d(), _/]+$/;

/** Whether the name says that it is what the rules are compared with, like `Benchmark (SPY)` or `market_return`. */
export function isBenchmark(name: string): boolean {
  if (NUMBERED.test(name)) return false;
  if (/\(benchmark\)$/i.test(name)) return true;
  const meaning = meaningOf(name.replace(/(?<=.)\([a-z^][^,=(]*\)$|\.[a-z]+$/i, ""));
  const { subject } = meaning;
  if (/^(market|mkt|index|asset)$/.test(subject)) return meaning.has("return", "running", "equity");
  if (!meaning.has("benchmark")) return false;
  const others = subject.split(" ").filter((word) => TAGS.get(word) !== "benchmark");
  const isTicker = /^[a-z]{1,5}$/.test(others.join(" ")) && !subject.endsWith(" benchmark");
  return meaning.isPlain || isTicker || namesMarket(others.join(" "));
}

/** Rules go by initials too. */
const INDICATOR =
  /^(\w*MA|RSI|MACD|ADX|ATR|BB|CCI|ROC|OBV|SAR|VWAP|ORB|\w*MOM|ML|NN|RF|SVM|XGB|LSTM|GRU|PPO|DQN|TREND|ALPHA|CARRY|VALUE|COMBO|NAV|PNL)$/;

/** In lower case, no shape tells a market from a rule, so only the usual yardsticks are known. */
const MARKET =
  /^(sp[xy]|qqq|voo|s(and)?p500.*|nasdaq|dow(jones)?|russell|msci.*|nifty|nikkei|kospi|csi|hs|dax|cac|ftse|ibov(espa)?|btc|eth|bitcoin|gold|mktrf|bmk?|baseline|passive|hold|ref(erence)?)\d*$|^\w{2,10}usd[tcx]?$|指数|沪深|上证/;

/** Whether a market could go by this name, like `AAPL`, `^N225`, `ADA/USDT`, `spy_return` or `close`. */
export function namesMarket(name: string): boolean {
  if (NUMBERED.test(name)) return false;
  const meaning = meaningOf(name);
  const bare = meaning.subject.replace(/\b(adj|close|price)\b|\s/g, "");
  const [first] = name.split(/[ _]/);
  return (
    meaning.has("benchmark") ||
    (meaning.isPlain && meaning.has("market", "price", "close")) ||
    MARKET.test(bare) ||
    (/^(\^[A-Z\d]+|[A-Z]{2,5}(\.[A-Z]{1,2})?|\w+=[FX]|\d{4,6}\.[A-Z]{1,2}|[A-Z\d]{2,10}[-/]USD[TC]?)$/.test(
      first,
    ) &&
      !INDICATOR.test(first) &&
      meaningOf(name.slice(first.length)).subject.replace(/\b(adj|close|price)\b|\s/g, "") === "")
  );
}
