import { createRandom } from "@luckcheck/core";
import { expect, it } from "vitest";
import { cli, project } from "./cli.ts";

const { normal } = createRandom("questions");
const DAYS = Array.from({ length: 120 }, (_, day) =>
  new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10),
);
const noise = (scale) => DAYS.map(() => scale * normal());
const curve = (start, returns = noise(0.01), paid = (_) => 0) =>
  returns.map((change, day) => (start = day ? start * (1 + change) + paid(day) : start));
const table = (header, ...columns) =>
  [header, ...DAYS.map((day, row) => [day, ...columns.map((column) => column[row])])].join("\n");
const rows = (header, make) => [header, ...DAYS.slice(0, 12).map(make)].filter(Boolean).join("\n");
const RETURNS = noise(0.01);

/** The words of a command line, as a POSIX shell splits them. */
const wordsOf = (line) => line.match(/('[^']*'|[^ '])+/g).map((word) => word.replaceAll("'", ""));

it.each(
  Object.entries({
    "percent or money": table("date,a,b", noise(1), noise(1)),
    "large profits": table("date,a,b", noise(300), noise(300)),
    "a loss of over 100%": table("date,a", RETURNS.with(5, -1.2)),
    "gross returns": table(
      "date,a",
      RETURNS.map((value) => 1 + value),
    ),
    "a running total": table(
      "date,a",
      curve(0.3).map((value) => value - 0.25),
    ),
    "several markets": table("date,a,b", curve(187.15), curve(42.3)),
    "two kinds": table("date,a,b", curve(100), RETURNS),
    "one more rule": table("date,equity,my rule", curve(100), RETURNS),
    prices: table("date,close,sma", curve(317.2), curve(311.4)),
    "a hole": table("date,a", RETURNS).replace(/^2020-02.*\n/gm, ""),
    "unexplained gains": table(
      "date,return,equity",
      RETURNS,
      curve(1e4, RETURNS, (day) => (day % 50 ? 0 : 3000)),
    ),
    "the order of dates": "date,a\n01/02/2024,0.01\n01/03/2024,0.02\n01/04/2024,0.02",
    "the decimal mark": "date;equity\n2024-01-01;500\n2024-01-02;1.000\n2024-01-03;1.500",
    "decimal commas": "0,01\n-0,02\n0,04",
    "trades with no header": rows(
      "",
      (day, row) => `${day} 10:00,1.1,${day} 12:00,ZZ,${row % 2 ? 1 : -1},${(50 * normal()).toFixed(2)}`,
    ),
    "fills in another language": rows(
      "gün,yön,fiyat,adet",
      (day, row) => `${day},${row % 2 ? "SELL" : "BUY"},${10 + row},100`,
    ),
    "a balance that disagrees": rows(
      "exit time,pnl,balance",
      (day, row) => `${day},${row % 3},${1000 - 50 * row + 400 * (row % 2)}`,
    ),
    "a column that may be the profit": rows(
      "exit time,qty,entry price,exit price,netto",
      (day) => `${day},50,100,100.1,-3`,
    ),
    "several profits": rows("exit time,call pnl,put pnl", (day) => `${day},${normal()},${normal()}`),
    "trades with no sizes": rows(
      "entry date,exit date,entry price,exit price",
      (day, row) => `${day},${DAYS[row + 3]},10,${10 + normal()}`,
    ),
    "returns of trades": rows(
      "entry date,exit date,return",
      (day) => `${day} 10:00,${day} 11:00,${normal() / 3}`,
    ),
  }),
)("shows the columns, and gives commands that work, for %s", async (_, content) => {
  project({ "my file.csv": content });
  const { code, stderr, stdout } = await cli(["convert", "my file.csv", "--capital", "100000"]);
  expect([code, stderr], stdout).toEqual([
    2,
    expect.stringContaining("Its columns, with their first rows:\n  1 "),
  ]);
  const commands = stderr.match(/(?<=^ {2}luckcheck ).*/gm) ?? [];
  expect(commands.length, stderr).toBeGreaterThan(0);
  for (const command of commands) expect(await cli(wordsOf(command)), command).toMatchObject({ code: 0 });
});

it("asks which column is the position, and leaves the capital to the user", async () => {
  const signs = () => noise(1).map(Math.sign);
  project({
    "in.csv": table("date,signal,exposure", signs(), signs()),
    "prices.csv": table("date,close", curve(100)),
    "money.csv": table("date,a", noise(300)),
  });
  for (const line of [
    "check in.csv --values positions --prices prices.csv --cost 5bp --resamples 200",
    "convert money.csv",
  ]) {
    const commands = (await cli(line)).stderr.match(/(?<=^ {2}luckcheck ).*/gm);
    for (const command of commands)
      expect((await cli(wordsOf(command.replace("CAPITAL", "100000")))).code, command).not.toBe(2);
  }
});

it("shows what each column was taken for, and leaves out those that --ignore names", async () => {
  project({ "in.csv": table("date,a,SPY,QQQ", RETURNS, noise(0.01), noise(0.01)) });
  const { stdout } = await cli("convert in.csv --ignore SPY --ignore 4");
  expect(stdout).toMatch(
    /Columns of in\.csv:\n {2}date +"date"\n {2}returns +"a"\n {2}ignored +"SPY", "QQQ"/,
  );
});
