import { once } from "node:events";
import { createServer } from "node:http";

export const DAY = 86_400_000;
export const HOUR = 3_600_000;

interface Fault {
  status?: number;
  body?: string;
  headers?: Record<string, string>;
  /** Drops the connection, never answers, or answers with a well-formed page of no candles. */
  kind?: "reset" | "hang" | "empty";
}

export interface Scenario {
  /** The server's clock. Default: the real one. */
  now?: number;
  /** When the first candle opens. Default: 2019-01-01. */
  listed?: number;
  delisted?: number;
  outages?: [since: number, until: number][];
  /** Moves the start of each day, as an exchange that keeps local time does. */
  dayOffset?: number;
  /** The price of a base currency at a moment. */
  price?: (time: number, base: string) => number;
  /** Decides the fate of the nth candle request, from 1. */
  fault?: (request: number, url: URL) => Fault | undefined;
  /** More routes, or replacements, by path. A `Response` is sent as it is. */
  routes?: Record<string, (query: URLSearchParams) => unknown>;
}

const BASES = ["BTC", "ETH", "BNB"];

function defaultPrice(time, base = "BTC") {
  const day = time / DAY;
  return (
    Math.round((100 + 20 * Math.sin(day / 30) + 3 * Math.sin(day * 1.7)) * 10 ** (4 - BASES.indexOf(base))) /
    100
  );
}

/** The candle that the server holds for a time. */
export function candleAt(time, step, base = "BTC", price = defaultPrice) {
  const [open, close] = [price(time, base), price(time + step, base)];
  return {
    time,
    open,
    high: Math.max(open, close) + 1,
    low: Math.min(open, close) - 0.5,
    close,
    volume: step / 60_000,
  };
}

/**
 * Imitates the candle endpoints of binance, bitget, bybit, coinbase, gate, kraken, kucoin and okx on
 * 127.0.0.1, for BTC, ETH and BNB against USDT. Put `env` in the environment of whatever creates the exchange.
 */
export async function startExchangeServer(scenario: Scenario = {}) {
  const requests: URL[] = [];
  const candleRequests: URL[] = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    for await (const chunk of request) url.search = String(chunk);
    requests.push(url);
    const isCandles = /kline|candles|OHLC/.test(url.pathname);
    if (isCandles) candleRequests.push(url);
    const fault = isCandles ? scenario.fault?.(candleRequests.length, url) : undefined;
    if (fault?.kind === "hang") return;
    if (fault?.kind === "reset") return request.socket.destroy();
    if (fault && !fault.kind) return response.writeHead(fault.status ?? 200, fault.headers).end(fault.body);

    const routes = { ...routesFor(fault ? { ...scenario, listed: Infinity } : scenario), ...scenario.routes };
    const answer = routes[url.pathname]?.(url.searchParams) ?? new Response("", { status: 404 });
    if (answer instanceof Response) return response.writeHead(answer.status).end(await answer.text());
    response
      .writeHead(200, {
        "content-type": "application/json",
        date: new Date(scenario.now ?? Date.now()).toUTCString(),
      })
      .end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    env: { LUCKCHECK_EXCHANGE_URL: origin },
    requests,
    candleRequests,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

function routesFor(scenario: Scenario) {
  const { now = Date.now(), listed = Date.UTC(2019, 0), delisted = Infinity, outages = [], price } = scenario;

  /** Up to `limit` candles that open from `first` to `last`, the open one included, as rows of text. */
  function rows(pair, step, first, last, limit) {
    const offset = step === DAY ? (scenario.dayOffset ?? 0) : 0;
    const found = [];
    let time = Math.ceil((Math.max(first, listed) - offset) / step) * step + offset;
    for (; time <= Math.min(last, now, delisted - 1) && found.length < limit; time += step) {
      if (outages.some(([since, until]) => time >= since && time < until)) continue;
      found.push(Object.values(candleAt(time, step, pair.slice(0, 3), price)).map(String));
    }
    return found;
  }
  const stepOf = (name) =>
    Number.parseInt(name, 10) * { m: 60_000, h: HOUR, d: DAY }[/[a-z]/i.exec(name)[0].toLowerCase()];
  const refuse = (body) => new Response(JSON.stringify(body), { status: 400 });
  const number = (query, key) => Number(query.get(key));

  const binanceMarket = (base) => ({
    symbol: `${base}USDT`,
    status: "TRADING",
    baseAsset: base,
    quoteAsset: "USDT",
    filters: [],
  });
  const binanceCandles = (query) =>
    rows(
      query.get("symbol"),
      stepOf(query.get("interval")),
      number(query, "startTime"),
      Infinity,
      Math.min(number(query, "limit"), 1000),
    ).map(([time, ...rest]) => [Number(time), ...rest]);
  const okxCandles = (reach) => (query) => {
    const step = stepOf(query.get("bar"));
    const first = Math.max(number(query, "before") + 1, now - reach * step);
    const all = rows(query.get("instId"), step, first, number(query, "after") - 1, Infinity);
    return { code: "0", data: all.reverse().slice(0, Math.min(number(query, "limit"), 300)) };
  };
  const coinbaseCandles = (base) => (query) => {
    const step = { ONE_MINUTE: 60_000, ONE_HOUR: HOUR, ONE_DAY: DAY }[query.get("granularity")];
    const [start, end] = [number(query, "start") * 1000, number(query, "end") * 1000];
    if (end - start > 350 * step) return refuse({ error: "INVALID_ARGUMENT", message: "too many candles" });
    const candles = rows(base, step, start, end, Infinity).reverse();
    return {
      candles: candles.map(([time, open, high, low, close, volume]) => ({
        start: String(time / 1000),
        open,
        high,
        low,
        close,
        volume,
      })),
    };
  };

  /** Bitget's pages hang from their end. The recent ones leave out the start, and the old ones the end. */
  const bitgetCandles = (isOld) => (query) => {
    const step = stepOf(query.get("granularity"));
    const [start, end] = [number(query, "startTime"), number(query, "endTime")];
    const all = rows(query.get("symbol"), step, start + 1, isOld ? end - 1 : end, Infinity);
    return { code: "00000", data: all.slice(-number(query, "limit")) };
  };

  return {
    "/api/v2/spot/public/coins": () => ({ code: "00000", data: [] }),
    "/api/v2/margin/currencies": () => ({ code: "00000", data: [] }),
    "/api/v3/market/instruments": () => ({ code: "00000", data: [] }),
    "/api/v2/mix/market/contracts": () => ({ code: "00000", data: [] }),
    "/api/v2/spot/public/symbols": () => ({
      code: "00000",
      data: BASES.map((baseCoin) => ({
        symbol: `${baseCoin}USDT`,
        baseCoin,
        quoteCoin: "USDT",
        status: "online",
      })),
    }),
    "/api/v2/spot/market/candles": bitgetCandles(false),
    "/api/v2/spot/market/history-candles": bitgetCandles(true),

    "/api/v4/spot/currencies": () => [],
    "/api/v4/margin/currency_pairs": () => [],
    "/api/v4/margin/uni/currency_pairs": () => [],
    "/api/v4/futures/usdt/contracts": () => [],
    "/api/v4/futures/btc/contracts": () => [],
    "/api/v4/delivery/usdt/contracts": () => [],
    "/api/v4/options/underlyings": () => [],
    "/api/v4/spot/currency_pairs": () =>
      BASES.map((base) => ({ id: `${base}_USDT`, base, quote: "USDT", trade_status: "tradable" })),
    "/api/v4/spot/candlesticks": (query) => {
      const step = stepOf(query.get("interval"));
      const [from, to] = [number(query, "from") * 1000, number(query, "to") * 1000];
      const message = "Candlestick too long ago. Maximum 10000 points ago are allowed";
      if (from < now - 10_000 * step) return refuse({ label: "INVALID_PARAM_VALUE", message });
      return rows(query.get("currency_pair"), step, from, to, 1000).map(
        ([time, open, high, low, close, volume]) => [
          String(time / 1000),
          "0",
          close,
          high,
          low,
          open,
          volume,
        ],
      );
    },

    "/api/v3/exchangeInfo": () => ({
      symbols: BASES.map((base) => ({ ...binanceMarket(base), isSpotTradingAllowed: true })),
    }),
    "/fapi/v1/exchangeInfo": () => ({
      symbols: BASES.map((base) => ({
        ...binanceMarket(base),
        contractType: "PERPETUAL",
        marginAsset: "USDT",
      })),
    }),
    "/dapi/v1/exchangeInfo": () => ({ symbols: [] }),
    "/api/v3/klines": binanceCandles,
    "/fapi/v1/klines": binanceCandles,

    "/v5/market/instruments-info": (query) => ({
      retCode: 0,
      result: {
        category: query.get("category"),
        list: (query.get("category") === "spot" ? BASES : []).map((base) => ({
          symbol: `${base}USDT`,
          baseCoin: base,
          quoteCoin: "USDT",
          status: "Trading",
          lotSizeFilter: {},
          priceFilter: {},
        })),
      },
    }),
    "/v5/market/kline": (query) => {
      if (number(query, "limit") > 1000) return { retCode: 10001, retMsg: "limit is too large" };
      const step = query.get("interval") === "D" ? DAY : number(query, "interval") * 60_000;
      const list = rows(query.get("symbol"), step, number(query, "start"), Infinity, number(query, "limit"));
      return { retCode: 0, result: { list: list.reverse().map((row) => [...row, "0"]) } };
    },

    "/api/v5/public/instruments": (query) => ({
      code: "0",
      data: (query.get("instType") === "SPOT" ? BASES : []).map((base) => ({
        instType: "SPOT",
        instId: `${base}-USDT`,
        baseCcy: base,
        quoteCcy: "USDT",
        state: "live",
        tickSz: "0.01",
        lotSz: "0.01",
      })),
    }),
    "/api/v5/market/candles": okxCandles(1440),
    "/api/v5/market/history-candles": okxCandles(Infinity),

    "/v2/currencies": () => ({ data: [] }),
    "/v2/currencies/crypto": () => ({ data: [] }),
    "/v2/exchange-rates": () => ({ data: { rates: {} } }),
    "/api/v3/brokerage/market/products": (query) => ({
      products: (query.has("product_type") ? [] : BASES).map((base) => ({
        product_id: `${base}-USDT`,
        base_currency_id: base,
        quote_currency_id: "USDT",
        product_type: "SPOT",
      })),
    }),
    ...Object.fromEntries(
      BASES.map((base) => [`/api/v3/brokerage/market/products/${base}-USDT/candles`, coinbaseCandles(base)]),
    ),

    "/api/v3/currencies": () => ({ code: "200000", data: [] }),
    "/api/v1/market/allTickers": () => ({ code: "200000", data: { ticker: [] } }),
    "/api/v1/contracts/active": () => ({ code: "200000", data: [] }),
    "/api/v2/symbols": () => ({
      code: "200000",
      data: BASES.map((base) => ({ symbol: `${base}-USDT`, enableTrading: true })),
    }),
    "/api/v1/market/candles": (query) => {
      const all = rows(
        query.get("symbol"),
        stepOf(query.get("type")),
        number(query, "startAt") * 1000,
        number(query, "endAt") * 1000 - 1,
        Infinity,
      );
      const data = all.reverse().slice(0, 1500);
      return {
        code: "200000",
        data: data.map(([time, open, high, low, close, volume]) => [
          String(time / 1000),
          open,
          close,
          high,
          low,
          volume,
          "0",
        ]),
      };
    },

    "/0/public/Assets": () => ({
      error: [],
      result: Object.fromEntries(
        [...BASES, "USDT"].map((altname) => [altname, { altname, decimals: 8, status: "enabled" }]),
      ),
    }),
    "/0/public/AssetPairs": () => ({
      error: [],
      result: Object.fromEntries(
        BASES.map((base) => [
          `${base}USDT`,
          {
            altname: `${base}USDT`,
            wsname: `${base}/USDT`,
            base,
            quote: "USDT",
            pair_decimals: 2,
            lot_decimals: 8,
            status: "online",
          },
        ]),
      ),
    }),
    "/0/public/OHLC": (query) => {
      const step = number(query, "interval") * 60_000;
      const first = Math.max(number(query, "since") * 1000 + 1, now - 720 * step + 1);
      const list = rows(query.get("pair"), step, first, Infinity, 720);
      return {
        error: [],
        result: {
          [query.get("pair")]: list.map(([time, open, high, low, close, volume]) => [
            time / 1000,
            open,
            high,
            low,
            close,
            close,
            volume,
            1,
          ]),
        },
      };
    },
  };
}
