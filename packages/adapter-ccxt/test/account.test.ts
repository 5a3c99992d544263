import { inspect } from "node:util";
import { formatDay } from "@luckcheck/core";
import { expect, test } from "vitest";
import { fetchAccount } from "../src/index.ts";
import { DAY, HOUR } from "./loopback.ts";
import { connect, day } from "./setup.ts";

const KEYS = { BINANCE_APIKEY: "test-key-4711", BINANCE_SECRET: "test-secret-0815" };
const since = day("2026-01-05");
const until = day("2026-01-09");
const on = (offset, hour = 12) => since + offset * DAY + hour * HOUR;
// BTC closes at 100 before the record, then at 110, 99, 120 and 120. BNB stays at 10.
const price = (time, base) =>
  base === "BNB" ? 10 : ([100, 110, 99, 120][(time - since) / DAY] ?? (time < since ? 100 : 120));

/** A history endpoint that, like Binance's, refuses wide windows and cuts a page at its limit. */
const history =
  (rows, days, timeOf = (row) => row.time) =>
  (query) => {
    const [start, end] = [Number(query.get("startTime")), Number(query.get("endTime"))];
    if (days && end - start > days * DAY)
      return new Response('{"code":-1127,"msg":"Window too wide."}', { status: 400 });
    return rows
      .filter((row) => timeOf(row) >= start && timeOf(row) <= end)
      .slice(0, Number(query.get("limit")));
  };

let lastId = 0;
const fill = (time, qty, price, commission = 0, commissionAsset = "USDT") => ({
  symbol: "BTCUSDT",
  id: ++lastId,
  time,
  qty: String(Math.abs(qty)),
  price: String(price),
  commission: String(commission),
  commissionAsset,
});
const spotFill = (...args) => ({ ...fill(...args), isBuyer: args[1] > 0, isMaker: false, orderListId: -1 });

async function binance(routes) {
  const connection = await connect("binance", { price, routes }, KEYS);
  Object.assign(connection.exchange.options, {
    fetchCurrencies: false,
    fetchMargins: false,
    fetchMarkets: { types: ["spot", "linear"] },
  });
  return connection;
}

const spot = ({ fills = [], deposits = [], withdrawals = [], balances }) =>
  binance({
    "/api/v3/account": () => ({
      balances: Object.entries(balances).map(([asset, free]) => ({ asset, free: String(free), locked: "0" })),
    }),
    "/api/v3/myTrades": history(fills, 1),
    "/sapi/v1/capital/deposit/hisrec": history(deposits, 90, (row) => row.insertTime),
    "/sapi/v1/capital/withdraw/history": history(withdrawals, 90, (row) => Date.parse(`${row.applyTime}Z`)),
  });

const closeTo = (values) => values.map((value) => expect.closeTo(value, 10));
const returnsOf = (universe) => [...universe.rules[0].returns];
const options = { symbols: ["BTC/USDT"], since, until };

test("a spot account: fees count, in any currency, and deposits and withdrawals do not", async () => {
  const { exchange } = await spot({
    // From 1,000 USDT. The last fill comes after the range, and matters only for winding back.
    fills: [spotFill(on(0), 5, 104, 2), spotFill(on(2), -5, 115, 0.3, "BNB"), spotFill(on(4), 1, 120)],
    deposits: [
      { coin: "USDT", amount: "500", status: 1, insertTime: on(1) },
      { coin: "USDT", amount: "9999", status: 0, insertTime: on(1) },
      { coin: "DOGE", amount: "9999", status: 1, insertTime: on(1) },
    ],
    withdrawals: [
      { coin: "USDT", amount: "200", transactionFee: "1", status: 6, applyTime: "2026-01-08 12:00:00" },
    ],
    balances: { USDT: 1000 - 522 + 500 + 575 - 201 - 120, BTC: 1, BNB: 7 },
  });
  const universe = await fetchAccount(exchange, options);
  expect(universe.calendar.days.map(formatDay)).toEqual([
    "2026-01-05",
    "2026-01-06",
    "2026-01-07",
    "2026-01-08",
  ]);
  expect(returnsOf(universe)).toEqual(closeTo([28 / 1000, -55 / (1028 + 500), (80 - 3) / (1473 + 3), 0]));
  expect([...universe.market]).toEqual(closeTo([0.1, -0.1, 120 / 99 - 1, 0]));
  expect(universe.notes.join()).toContain("starts at 1000.00 USDT");
  expect(returnsOf(await fetchAccount(exchange, { ...options, capital: 2000 }))[0]).toBeCloseTo(
    28 / 2000,
    12,
  );
});

test("2,500 fills in a day, ten to a millisecond and some at midnight, each count once", async () => {
  const fills = Array.from({ length: 2500 }, (_, index) =>
    spotFill(on(1, 0) + Math.floor(index / 10) * 300_000, index % 2 ? -1 : 1, 100, 0.01),
  );
  const { exchange } = await spot({ fills, balances: { USDT: 975 } });
  expect(returnsOf(await fetchAccount(exchange, options))).toEqual(closeTo([0, -0.025, 0, 0]));
});

test("more fills at one moment than a page holds are an error, not a shorter record", async () => {
  const { exchange } = await spot({
    fills: Array.from({ length: 1001 }, () => spotFill(on(1), 0.001, 100)),
    balances: { USDT: 900 },
  });
  await expect(fetchAccount(exchange, options)).rejects.toThrow("cannot be read whole");
});

test("coins that left unseen are an error, which `transfers` settles", async () => {
  const { exchange } = await spot({ fills: [spotFill(on(0), 5, 100)], balances: { USDT: 500, BTC: 0 } });
  await expect(fetchAccount(exchange, options)).rejects.toThrow("leaves -5 BTC in the account on 2026-01-04");
  const transfers = [{ time: on(1), currency: "BTC", amount: -5 }];
  expect(returnsOf(await fetchAccount(exchange, { ...options, transfers }))).toEqual(
    closeTo([0.05, -55 / 1050, 0, 0]),
  );
});

test("a perpetual: a short from before the start, funding, a liquidation's penalty and a transfer", async () => {
  const income = [
    {
      symbol: "BTCUSDT",
      incomeType: "FUNDING_FEE",
      income: "-1.5",
      asset: "USDT",
      time: on(0, 8),
      tranId: 1,
    },
    { symbol: "ETHUSDT", incomeType: "FUNDING_FEE", income: "9", asset: "USDT", time: on(0), tranId: 4 },
    { symbol: "BTCUSDT", incomeType: "INSURANCE_CLEAR", income: "-4", asset: "USDT", time: on(2), tranId: 5 },
    { symbol: "", incomeType: "TRANSFER", income: "-300", asset: "USDT", time: on(1), tranId: 2 },
    { symbol: "BTCUSDT", incomeType: "REALIZED_PNL", income: "77", asset: "USDT", time: on(2), tranId: 3 },
  ];
  const { exchange } = await binance({
    "/fapi/v1/leverageBracket": () => [],
    "/fapi/v3/positionRisk": () => [
      { symbol: "BTCUSDT", positionSide: "BOTH", positionAmt: "-1", entryPrice: "90", notional: "-120" },
    ],
    "/fapi/v1/userTrades": history(
      [{ ...fill(on(2), 2, 105, 0.5), side: "BUY", buyer: true, positionSide: "BOTH" }],
      7,
    ),
    "/fapi/v1/income": (query) =>
      history(income.filter(({ incomeType }) => incomeType === (query.get("incomeType") ?? incomeType)))(
        query,
      ),
  });
  const perpetual = { ...options, symbols: ["BTC/USDT:USDT"] };
  await expect(fetchAccount(exchange, perpetual)).rejects.toThrow("`capital`");
  await expect(fetchAccount(exchange, { ...perpetual, capital: 1, since: "2025-01-01" })).rejects.toThrow(
    "for 89 days",
  );
  await expect(
    fetchAccount(exchange, { ...options, symbols: ["BTC/USDT", "BTC/USDT:USDT"] }),
  ).rejects.toThrow("all spot or all");
  const universe = await fetchAccount(exchange, { ...perpetual, capital: 1000 });
  expect(returnsOf(universe)).toEqual(closeTo([-31.5 / 1000, 33 / 968.5, (-12 - 21 - 0.5 - 4) / 701.5, 0]));
});

/** A flat Binance futures account of 1,000 with these fills and this income, and its returns. */
async function futuresReturns(income, fills = []) {
  const { exchange } = await binance({
    "/fapi/v1/leverageBracket": () => [],
    "/fapi/v3/positionRisk": () => [],
    "/fapi/v1/userTrades": history(fills, 7),
    "/fapi/v1/income": history(
      income.map(([incomeType, income, asset = "USDT", time = on(0)]) => ({
        ...{ incomeType, asset, time },
        income: String(income),
      })),
    ),
  });
  return returnsOf(await fetchAccount(exchange, { ...options, symbols: ["BTC/USDT:USDT"], capital: 1000 }));
}

test.each([
  ["COMMISSION_REBATE", 2, 0.002],
  ["FEE_RETURN", 2, 0.002],
  ["API_REBATE", 2, 0.002],
  ["SPECIAL_FUNDING_FEE", 2, 0.002],
  ["REFERRAL_KICKBACK", 2, 0],
  ["WELCOME_BONUS", -2, 0],
  ["STRATEGY_UMFUTURES_TRANSFER", -2, 0],
  ["NEW_KIND", 2, 0],
  ["NEW_KIND", -2, -0.002],
])("binance's %s of %i is a return of %f", async (incomeType, amount, expected) => {
  expect(await futuresReturns([[incomeType, amount]])).toEqual(closeTo([expected, 0, 0, 0]));
});

test("binance's credits are dollars: in fees, funding, transfers and the exchange of collateral", async () => {
  const trade = (side, price) => ({ ...fill(on(0), 1, price, 0.5, "BNFCR"), side, positionSide: "BOTH" });
  const income = [
    ["FUNDING_FEE", -2, "BNFCR"],
    ["TRANSFER", 993, "USDC", on(1)],
    ["AUTO_EXCHANGE", -50, "USDC", on(2)],
    ["AUTO_EXCHANGE", 50, "BNFCR", on(2)],
    ["FEE_RETURN", 1, "BNFCR", on(3)],
  ];
  expect(await futuresReturns(income, [trade("BUY", 100), trade("SELL", 110)])).toEqual(
    closeTo([7 / 1000, 0, 0, 1 / 2000]),
  );
});

/** Kraken's ledger: 50 entries at a time, newest first. An event is its type, its time and its legs. */
async function kraken(events, balances, { lost = 0 } = {}) {
  const entries = events.flatMap(([type, time, ...legs], event) =>
    legs.map(([asset, amount, fee = 0], leg) => [
      `L${event}-${leg}`,
      { type, asset, refid: `R${event}`, time: (time + leg) / 1000, amount: `${amount}`, fee: `${fee}` },
    ]),
  );
  const result = Object.entries(balances).map(([asset, total]) => [asset, { balance: String(total) }]);
  const routes = {
    "/0/private/BalanceEx": () => ({ error: [], result: Object.fromEntries(result) }),
    "/0/private/Ledgers": (query) => {
      const [start, end, ofs] = ["start", "end", "ofs"].map((key) => Number(query.get(key)));
      const all = entries.filter(([, { time }]) => time > start && time <= end).reverse();
      const ledger = Object.fromEntries(all.slice(ofs, ofs + 50));
      return { error: [], result: { ledger, count: all.length + lost } };
    },
  };
  return connect("kraken", { price, routes }, { KRAKEN_APIKEY: "key", KRAKEN_SECRET: "c2VjcmV0" });
}

test("kraken: a fee in the base currency or in credits counts, and what else moves the balance does not", async () => {
  const { exchange } = await kraken(
    [
      // From 1,000 USDT. The legs of this trade are stamped on either side of midnight.
      ["trade", on(1, 0) - 1, ["USDT", -500], ["XBT", 5, 0.05]],
      ["deposit", on(1), ["USDT", 460, 4.5]],
      ["earn", on(1), ["XBT", -4.95], ["XBT.F", 4.95]],
      ["trade", on(2), ["XBT.F", -3.95], ["USDT", 474], ["KFEE", 0, 300]],
      ["trade", on(3), ["USDT", -100, 1], ["ETH", 1]],
      ["staking", on(3), ["USDT", 7]],
      ["withdrawal", on(3), ["USDT", -200, 1]],
    ],
    { USDT: 1000 - 500 + 455.5 + 474 - 101 + 7 - 201, "XBT.F": 1, ETH: 1 },
  );
  const universe = await fetchAccount(exchange, options);
  expect(universe.notes.join()).toContain("starts at 1000.00 USDT");
  expect(returnsOf(universe)).toEqual(
    closeTo([44.5 / 1000, (-11 * 4.95) / 1500, (21 * 4.95 - 3) / (1445.55 + 3), 0]),
  );
});

test("kraken: 180 days take one request for every 50 entries, also when they share a second", async () => {
  const events = Array.from({ length: 60 }, (_, index) => {
    const side = index % 2 ? -1 : 1;
    return ["trade", on(1), ["USDT", -100 * side, 0.5], ["XBT", side]];
  });
  const { exchange, server } = await kraken(events, { USDT: 970 });
  const told = [];
  const onProgress = (done, part) => part === "ledger" && told.push(done);
  const universe = await fetchAccount(exchange, { ...options, since: until - 180 * DAY, onProgress });
  expect(returnsOf(universe).slice(-4)).toEqual(closeTo([0, -0.03, 0, 0]));
  expect(server.requests.filter(({ pathname }) => pathname.includes("private"))).toHaveLength(4);
  expect(told).toEqual([0, 50 / 120, 100 / 120]);
});

test("kraken: a ledger that is short of its own count, or shows margin, is an error", async () => {
  const short = await kraken([["deposit", on(1), ["USDT", 5]]], { USDT: 100 }, { lost: 1 });
  await expect(fetchAccount(short.exchange, options)).rejects.toThrow("counts 2 entries, but gave 1");
  const margin = await kraken([["rollover", on(1), ["USDT", 0, 1]]], { USDT: 100 });
  await expect(fetchAccount(margin.exchange, options)).rejects.toThrow("traded on margin at 2026-01-06");
});

test("binance's withdrawals are read in the window that was asked for", async () => {
  const withdrawals = Array.from({ length: 1200 }, (_, index) => ({
    coin: "USDT",
    amount: "1",
    status: 6,
    applyTime: new Date(on(1) + index * 60_000).toISOString().slice(0, 19).replace("T", " "),
  }));
  const { exchange } = await spot({ withdrawals, balances: { USDT: 800 } });
  expect((await fetchAccount(exchange, options)).notes.join()).toContain("starts at 2000.00 USDT");
});

test("a garbled answer is not taken for a day without fills", async () => {
  const { exchange } = await binance({
    "/api/v3/account": () => ({ balances: [{ asset: "USDT", free: "1", locked: "0" }] }),
    "/sapi/v1/capital/deposit/hisrec": () => [],
    "/sapi/v1/capital/withdraw/history": () => [],
    "/api/v3/myTrades": () => new Response(""),
  });
  await expect(fetchAccount(exchange, options)).rejects.toThrow("was not data");
});

test("a wrong clock is named", async () => {
  const refusal = '{"code":-1021,"msg":"Timestamp for this request is outside of the recvWindow."}';
  const { exchange } = await binance({ "/api/v3/account": () => new Response(refusal, { status: 400 }) });
  await expect(fetchAccount(exchange, options)).rejects.toThrow("this machine's clock");
});

test("an exchange whose record has not been checked is refused, before any request", async () => {
  const { exchange, server } = await connect("kucoin");
  await expect(fetchAccount(exchange, options)).rejects.toThrow("binance, bybit, kraken, okx only");
  expect(server.requests).toEqual([]);
});

/** The rows from one parameter's time to another's that match the other parameters, newest first. */
const matching = (rows, query, [from, to], time, size) =>
  rows
    .filter((row) => row[time] >= Number(query.get(from)) && row[time] <= Number(query.get(to)))
    .filter((row) => [...query].every(([key, value]) => String(row[key] ?? value) === value))
    .reverse()
    .slice(0, Number(query.get("limit") ?? size));

test("bybit: funding that was paid is a cost, a liquidation is a fill, and transfers are found all week", async () => {
  const execution = (execType, execTime, side, execPrice, execFee) => ({
    symbol: "BTCUSDT",
    execQty: "2",
    ...{ execType, execTime, side, execPrice, execFee },
  });
  const executions = [
    execution("Trade", on(0), "Buy", "105", "1"),
    execution("Funding", on(1), "Buy", "100", "3"),
    execution("BustTrade", on(2), "Sell", "90", "2"),
  ];
  const log = [
    { type: "TRANSFER_OUT", currency: "USDT", change: "-300", cashBalance: "1", transactionTime: on(1) },
  ];
  const list = (rows) => ({ retCode: 0, result: { category: "linear", list: rows } });
  const window = ["startTime", "endTime"];
  const routes = {
    "/v5/market/instruments-info": () =>
      list(
        ["BTC", "ETH"].map((baseCoin) => ({
          symbol: `${baseCoin}USDT`,
          contractType: "LinearPerpetual",
          baseCoin,
          quoteCoin: "USDT",
          settleCoin: "USDT",
        })),
      ),
    "/v5/position/list": () => list([]),
    "/v5/execution/list": (query) => list(matching(executions, query, window, "execTime", 50)),
    "/v5/account/transaction-log": (query) => list(matching(log, query, window, "transactionTime", 20)),
  };
  const { exchange } = await connect(
    "bybit",
    { price, routes },
    { BYBIT_APIKEY: "key", BYBIT_SECRET: "secret" },
  );
  exchange.has.fetchCurrencies = false;
  Object.assign(exchange.options, {
    fetchMarkets: { types: ["linear"] },
    enableUnifiedMargin: false,
    enableUnifiedAccount: true,
  });
  const symbols = ["BTC/USDT:USDT", "ETH/USDT:USDT"];
  expect(returnsOf(await fetchAccount(exchange, { ...options, symbols, capital: 1000 }))).toEqual(
    closeTo([9 / 1000, (-22 - 3) / 1009, (-18 - 2) / 684, 0]),
  );
});

test("okx: contracts of 0.01 coins, isolated funding, a transfer, and a liquidation", async () => {
  const instId = "BTC-USDT-SWAP";
  const fills = [{ instId, ts: on(0), side: "buy", fillSz: "100", fillPx: "105", fee: "-1", feeCcy: "USDT" }];
  const bills = [
    { type: 8, instId, ccy: "USDT", ts: on(1), balChg: "0", posBalChg: "-3" },
    { type: 1, ccy: "USDT", ts: on(1), balChg: "-300" },
  ];
  const answer = (data) => ({ code: "0", data });
  const market = {
    instType: "SWAP",
    instId,
    uly: "BTC-USDT",
    settleCcy: "USDT",
    ctVal: "0.01",
    ctType: "linear",
  };
  const routes = {
    "/api/v5/public/instruments": () => answer([{ ...market, state: "live" }]),
    "/api/v5/account/positions": () => answer([{ instId, pos: "200", posSide: "net", mgnMode: "cross" }]),
    "/api/v5/trade/fills-history": (query) => answer(matching(fills, query, ["begin", "end"], "ts", 100)),
    "/api/v5/account/bills-archive": (query) => answer(matching(bills, query, ["begin", "end"], "ts", 100)),
  };
  const keys = { OKX_APIKEY: "key", OKX_SECRET: "secret", OKX_PASSWORD: "word" };
  const { exchange } = await connect("okx", { price, routes }, keys);
  exchange.has.fetchCurrencies = false;
  exchange.options.fetchMarkets = { types: ["swap"] };
  const perpetual = { ...options, symbols: ["BTC/USDT:USDT"], capital: 1000 };
  expect(returnsOf(await fetchAccount(exchange, perpetual))).toEqual(
    closeTo([(10 + 5 - 1) / 1000, (-22 - 3) / 1014, 42 / 689, 0]),
  );
  bills.push({ type: 5, instId, ccy: "USDT", ts: on(2), balChg: "-9" });
  await expect(fetchAccount(exchange, perpetual)).rejects.toThrow("liquidated at 2026-01-07T12:00:00Z");
});

test.each([401, 503])("keys and signatures stay out of a %i error", async (status) => {
  const { exchange, server } = await binance({
    "/api/v3/account": (query) => new Response(`Refused ${KEYS.BINANCE_APIKEY} for ${query}`, { status }),
  });
  const shown = inspect(await fetchAccount(exchange, options).catch((error) => error), { depth: 9 });
  expect(shown).toContain("Refused [hidden]");
  for (const secret of [...Object.values(KEYS), server.requests.at(-1).searchParams.get("signature")])
    expect(shown).not.toContain(secret);
});
