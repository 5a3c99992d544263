import { createRandom, totalReturn } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { conforms, fixture, write } from "./conformance.ts";
import { MARKED, prices, profitsByDay, textOf, workbook } from "./three-trades.ts";

const html = (rows) =>
  `<table>${rows.map((cells) => `<tr><td>${cells.join("</td><td>")}</td></tr>`).join("")}</table>`;
const on = (day, hour = 12) => `2024.01.${String(day).padStart(2, "0")} ${hour}:00:00`;
const account = { rules: 1, basis: "realised", trades: 2, first: "2024-03-04" } as const;
const ruleOf = async (path, options) => (await readUniverse(path, options)).rules[0];

describe("a MetaTrader 4 statement", () => {
  const statement = textOf("metatrader/statement.htm");
  const edited = (...pairs) =>
    write(
      "statement.htm",
      pairs.reduce((text, pair) => text.replaceAll(...pair), statement),
    );
  /** With one more `balance` row, after the first trade, and a summary that takes it in. */
  const withBooking = (comment, amount) =>
    edited(
      [
        "<tr><td>3</td>",
        `<tr><td>9</td><td>2024.03.06 08:00:00</td><td>balance</td><td colspan=10>${comment}</td><td>${amount}</td></tr>$&`,
      ],
      ["colspan=2>5 000.00", `colspan=2>${5000 + amount}`],
      ["5 133.00", `${5133 + amount}`],
    );

  conforms("with an open trade", fixture("metatrader/statement.htm"), {
    ...account,
    format: "metatrader-4-statement",
    netProfit: -274,
    totalReturn: -274 / 5000,
    last: "2024-03-08",
  });

  it.each([
    ["Deposit", 4807, -274, 1.0386 * (1 - 467 / 10_000)],
    ["Withdrawal fee", -193, -274, 1.0386 * (1 - 467 / 5000)],
    ["Agent commission", 4807, -274, 1.0386 * (1 - 467 / 10_000)],
    ["Financing", -26, -300, 1 - 300 / 5000],
  ])(
    "a balance row of %s is a transfer, unless it is a cost of trading",
    async (comment, amount, profit, growth) => {
      const { netProfit, returns } = await ruleOf(withBooking(comment, amount));
      expect([netProfit, 1 + totalReturn(returns)]).toEqual([
        expect.closeTo(profit, 9),
        expect.closeTo(growth, 9),
      ]);
    },
  );

  it("of a part of the account's life starts from the balance then, or from the capital given", async () => {
    const path = edited(
      [/<tr><td>1<.*/g, ""],
      ["colspan=2>5 000.00", "colspan=2>0.00"],
      ["5 133.00", "2 133.00"],
    );
    const { rules, notes } = await readUniverse(path);
    expect([totalReturn(rules[0].returns), notes[0]]).toEqual([
      expect.closeTo(-0.137, 9),
      expect.stringContaining("2000.00"),
    ]);
    expect(totalReturn((await ruleOf(path, { capital: 1000 })).returns)).toBeCloseTo(-0.274, 9);
  });

  it("is read in any language, and with comments between its rows", async () => {
    const path = edited(
      [/>[A-Z][A-Za-z /]+(:?)</g, ">Текст$1<"],
      ["<tr><td>3</td>", "<tr><td colspan=9></td><td>777</td><td colspan=3>[tp]</td></tr>$&"],
    );
    expect((await ruleOf(path)).netProfit).toBeCloseTo(-274, 9);
  });

  it.each([
    [4, "but the source states -274"],
    [5, "but the source states -274"],
    [1, "its summary states 5000"],
  ])("that lacks ticket %i is refused", async (ticket, message) => {
    await expect(readUniverse(edited([new RegExp(`<tr><td>${ticket}<.*`, "g"), ""]))).rejects.toThrow(
      message,
    );
  });
});

describe("a MetaTrader 5 history report", () => {
  conforms("as a workbook", fixture("metatrader/history.xlsx"), {
    ...account,
    format: "metatrader-5-history",
    netProfit: 133,
    totalReturn: 133 / 5000,
  });

  /** The story of three trades, whose last is still open. Each deal is its day, type, direction, lots, price, commission and profit. */
  const DEALS = [
    [5, "balance", "", "", "", 0, 10_000],
    [8, "buy", "in", 2, 100, 0, 0],
    [11, "sell", "out", 2, 104, -8, 400],
    [12, "sell", "in", 1, 105, 0, 0],
    [16, "buy", "out", 1, 98, -4, 350],
    [16, "buy", "in", 1, 98, 0, 0],
  ];
  const OPEN = [on(16), 7, "US500", "buy", 1, 98, "", "", 97, -4, "", -50, "mine"];

  /** In Spanish. `from` leaves the earlier deals out, and `today` is what the account has gained since the last. */
  function report({ deals = DEALS, open = [OPEN], from = 0, today = 0, order = (rows) => rows } = {}) {
    let balance = 0;
    const rows = deals.map(([day, type, direction, lots, price, commission, profit, comment = ""], index) => {
      balance += type === "credit" ? 0 : commission + profit;
      const symbol = direction && "US500";
      return [
        on(day),
        index + 1,
        symbol,
        type,
        direction,
        lots,
        price,
        "",
        commission,
        0,
        0,
        profit,
        balance,
        comment,
      ];
    });
    return [
      ["Informe del historial de trading"],
      ["Cuenta de trading:", "", "", "1000001 (USD, Test-Server, demo, Hedge)"],
      ["Fecha:", "", "", "2024.01.17 18:00"],
      ["Transacciones"],
      "Fecha,Transacción,Símbolo,Tipo,Dirección,Volumen,Precio,Orden,Comisión,Tasa,Swap,Beneficio,Balance,Comentario".split(
        ",",
      ),
      ...order(rows.slice(from)),
      ["", "", "", "", "", "", "", "", 0, 0, 0, 0, balance],
      ["Posiciones abiertas"],
      ...open,
      ["Balance:", "", "", balance + today],
      ["Crédito:", "", "", 0],
    ];
  }
  const saved = (options) => write("history.xlsx", workbook({ Sheet1: report(options) }));

  it("values its open position, as a workbook and as a page with hidden cells", async () => {
    const hidden = html(report()).replace(/(<tr>(?:<td>[^<]*<\/td>){8})/g, '$1<td class="hidden">9</td>');
    for (const path of [saved(), write("history.html", hidden)]) {
      expect(await profitsByDay(path, { prices })).toEqual(MARKED);
      expect([...(await ruleOf(path)).trades.profits]).toEqual([392, 346]);
    }
  });

  it("gives the same newest first", async () => {
    expect(await profitsByDay(saved({ order: (rows) => rows.toReversed() }), { prices })).toEqual(MARKED);
  });

  it.each([
    [["balance", 9608], 684, 1.0392 * (1 + 292 / 20_000)],
    [["bonus", 9608], 684, 1.0392 * (1 + 292 / 20_000)],
    [["credit", 9608], 684, 1.0684],
    [["commission", -84], 600, 1.06],
    [["dividend", 16], 700, 1.07],
    [["balance", -84, "Swap for January"], 600, 1.06],
  ])("tells a transfer from a result of trading: %j", async ([type, amount, comment], profit, growth) => {
    const deals = DEALS.toSpliced(3, 0, [12, type, "", "", "", 0, amount, comment]);
    const { netProfit, returns } = await ruleOf(saved({ deals }));
    expect([netProfit, 1 + totalReturn(returns)]).toEqual([
      expect.closeTo(profit, 9),
      expect.closeTo(growth, 9),
    ]);
  });

  it("may start inside a trade, or after one that is still open", async () => {
    expect(await profitsByDay(saved({ from: 2 }), { prices })).toMatchObject({ 11: 392, 15: 492, 17: 684 });
    const old = [on(8), 1, "US500", "sell", "0.001K", 100, "", "", 97, 0, "", 150];
    expect((await ruleOf(saved({ from: 2, open: [old, OPEN] }), { prices })).netProfit).toBeCloseTo(834, 9);
  });

  it.each([
    ["an open position is missing", { open: [] }, "never closed"],
    ["it is about an earlier period, and ends inside a trade", { today: 100 }, "choose All History"],
    ["a trade is missing", { order: (rows) => rows.toSpliced(1, 2) }, "but the source states 684"],
    ["it lists only open positions", { deals: [] }, "has no deals"],
  ])("is refused when %s", async (_, options, message) => {
    await expect(readUniverse(saved(options))).rejects.toThrow(message);
  });
});

describe("a tester's report", () => {
  const tested = { rules: 1, basis: "realised", trades: 2 } as const;
  conforms("with its deals by order", fixture("metatrader/by-order.html"), {
    ...tested,
    format: "metatrader-5",
    netProfit: 11.2,
  });
  conforms("with a blank summary", fixture("metatrader/stopped.htm"), {
    ...tested,
    format: "metatrader-4",
    totalReturn: 0.15,
  });

  it("gives the same with its deals in any order", async () => {
    const lines = textOf("metatrader/mt5.html").split("\n");
    const places = [...lines.keys()].filter((line) => />(balance|in|out)</.test(lines[line]));
    const random = createRandom("deals");
    for (let round = 0; round < 10; round++) {
      const deals = places.map((line) => lines[line]);
      const shuffled = lines.map((line, index) =>
        places.includes(index) ? deals.splice(random.below(deals.length), 1)[0] : line,
      );
      const expected = await profitsByDay(fixture("metatrader/mt5.html"), { prices });
      expect(await profitsByDay(write("report.html", shuffled.join("\n")), { prices })).toEqual(expected);
    }
  });

  it("that was stopped does not hide the position that it left open", async () => {
    const path = write("stopped.htm", textOf("metatrader/stopped.htm").replace(/<tr><td>4<.*/, ""));
    const { notes, rules } = await readUniverse(path);
    expect([notes[0], rules[0].trades.overnight]).toEqual([expect.stringContaining("still open"), true]);
  });
});
