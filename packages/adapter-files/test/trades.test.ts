import { formatDay, fromBars } from "@luckcheck/core";
import { expect, it } from "vitest";
import { readPrices, readUniverse } from "../src/index.ts";
import { conforms, fixture, write } from "./conformance.ts";

const TRADES = fixture("tables/trades.csv");
const PRICES = fixture("prices/ABC.csv");
const capital = 100_000;
const read = async (content, options = {}) =>
  (await readUniverse(write("in.csv", content), { capital, ...options })).rules[0];

conforms("round trips", TRADES, {
  format: "trade-list",
  options: { capital },
  rules: 2,
  basis: "realised",
  periods: 5,
  trades: 3,
  netProfit: 2520.75,
});
conforms("a track record", fixture("tables/monthly.csv"), {
  format: "monthly",
  rules: 1,
  basis: "marked",
  periods: 5,
  first: "2023-10-31",
  last: "2024-02-29",
  totalReturn: 1.015 * 0.96 * 1.02 * 0.99 - 1,
});

it("asks for the capital", async () => {
  await expect(readUniverse(TRADES)).rejects.toThrow(/trades\.csv: .*`capital`/);
});

it("marks trades to market, with prices from a file, from memory or from a function", async () => {
  const series = await readPrices(PRICES);
  const asked = [];
  const load = async (wanted) => asked.push(wanted) && series;
  for (const prices of [PRICES, series, series[0], load]) {
    const { rules } = await readUniverse(TRADES, { capital, prices });
    expect(rules[0].basis).toBe("marked");
    // Ten shares fall from 100 to 98 on the second day.
    expect(rules[0].returns[1]).toBeCloseTo(-20 / capital, 12);
  }
  expect(asked).toEqual([{ symbols: ["ABC"], from: "2024-01-11", to: "2024-01-17" }]);
});

it("places stamps in the zone that --timezone names", async () => {
  const prices = fromBars(
    [10, 11, 12, 13].map((day) => ({ time: Date.UTC(2024, 0, day), close: 100 })),
    { timezone: "UTC" },
  );
  const path = write(
    "in.csv",
    "side,qty,entry_time,entry_price,exit_time,exit_price\nlong,1,2024-01-11 03:00,100,2024-01-13 03:00,101",
  );
  const daysIn = async (timezone) =>
    (await readUniverse(path, { capital, prices, timezone })).calendar.days.map(formatDay)[0];
  expect([await daysIn(undefined), await daysIn("UTC+8")]).toEqual(["2024-01-11", "2024-01-10"]);
});

it.each([
  ["dated profits", "date,pnl\n2024-01-11,$50.00\n2024-01-11,($8.00)\n2024-01-15,-20", 22],
  [
    "prices alone",
    "side,size,entry date,entry price,exit date,exit price,fee\nsell,2,2024-01-11,100,2024-01-15,90,1",
    19,
  ],
  [
    "signed sizes",
    "size,multiplier,entry date,entry price,exit date,exit price\n-2,5,2024-01-11,100,2024-01-15,90",
    100,
  ],
  [
    "profit before fees",
    "size,entry date,entry price,exit date,exit price,fee,profit\n2,2024-01-11,100,2024-01-15,110,1,20",
    19,
  ],
  [
    "profit after fees",
    "size,entry date,entry price,exit date,exit price,fee,profit\n2,2024-01-11,100,2024-01-15,110,1,19",
    19,
  ],
  ["clocks apart", "Entry date,Entry time,Exit date,Exit time,P&L\n01/02/2024,9:30,13/02/2024,10:30,5", 5],
  ["an open trade", "entry time,exit time,profit\n2024-01-11,2024-01-12,5\n2024-01-15,,-2", 3],
  [
    "fills",
    "time,side,price,qty,fee\n2024-01-11,buy,100,3,1\n2024-01-12,sell,110,1,1\n2024-01-15,sell,90,2,1",
    -13,
  ],
  ["JSON", JSON.stringify({ trades: [{ entryTime: "2024-01-11", exitTime: "2024-01-15", profit: 7 }] }), 7],
])("works out the net profit from %s", async (_, content, profit) => {
  expect((await read(content)).netProfit).toBeCloseTo(profit, 9);
});

it("maps the columns of a trade list", async () => {
  const rule = await read("Auf;Zu;Gewinn\n11.01.2024;15.01.2024;1.039,30 €", {
    columns: { entryTime: "Auf", exitTime: "Zu", profit: "Gewinn" },
  });
  expect(rule.netProfit).toBe(1039.3);
});

it.each([
  ["exit time,profit,cum profit\n2024-01-11,5,5\n2024-01-15,5,17", /adds up to 10, but the source states 17/],
  ["exit time,profit\n2024-01-11,5%\n2024-01-15,1%", /profits are in percent/],
  ["exit time,profit\n2024-01-11,5\n2024-01-15,", /row 3: The trade's profit is missing/],
])("refuses a trade list that does not add up: %#", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

const record = (cells) => `Year,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec,YTD\n2024,${cells}`;

it("reads a track record in percent or in fractions, and asks when it cannot tell", async () => {
  for (const cells of ["2,-1,,,,,,,,,,,0.98", "0.02,-0.01,,,,,,,,,,,0.0098"])
    expect([...(await read(record(cells))).returns]).toEqual([0.02, -0.01]);
  const unclear = record("0.1,0.125,,,,,,,,,,,");
  await expect(read(unclear)).rejects.toThrow(/`values: /);
  expect([...(await read(unclear, { values: "percent" })).returns]).toEqual([0.001, 0.00125]);
});

it("does not take a wild record of fractions for percent", async () => {
  await expect(read(record("0.6,-0.45,0.3,-0.25,,,,,,,,,"))).rejects.toThrow("`values: ");
  expect((await read(record("0.4,0.25,0.3,0.25,,,,,,,,,"))).returns[0]).toBe(0.004);
});

it("reads a track record's columns in any order", async () => {
  const reversed = "YTD,Dec,Nov,Oct,Sep,Aug,Jul,Jun,May,Apr,Mar,Feb,Jan,Year\n0.98,,,,,,,,,,,-1,2,2024";
  expect([...(await read(reversed)).returns]).toEqual([0.02, -0.01]);
});

it("refuses a track record with a gap or a wrong total", async () => {
  await expect(read(record("2.1,,1.3,,,,,,,,,,"))).rejects.toThrow(
    /row 2: The month after Jan 2024 is missing/,
  );
  await expect(read(record("2.15,1.35,,,,,,,,,,,5.00"))).rejects.toThrow(
    /compound to 3.53%, but the year's total is 5.00%/,
  );
});
