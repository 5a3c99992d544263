import { createExchange, fetchAccount } from "@luckcheck/adapter-ccxt";
import { toCsv } from "@luckcheck/adapter-files";
import { count } from "@luckcheck/report";
import { type Command, InvalidArgumentError } from "commander";
import { type Action, EXIT } from "../exit.ts";
import { saveTable } from "../terminal/files.ts";
import { toNumber } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  command
    .argument("<exchange>", "a ccxt id; keys come from variables like BINANCE_APIKEY and BINANCE_SECRET")
    .argument("<symbols...>", "every market that the account traded")
    .requiredOption("--since <date>", "the first day")
    .requiredOption("--out <file>", "the CSV to write, for `luckcheck check`")
    .option("--until <date>", "exclusive (default: now)")
    .option("--capital <money>", "the value at the start; contracts need it", toNumber)
    .option(
      "--transfer <time,currency,amount>",
      "one that the exchange does not list; repeatable",
      addTransfer,
    );
  return async () => {
    const [id, ...symbols] = command.args;
    const { out, since, until, capital, transfer: transfers } = command.opts();
    const exchange = createExchange(id, { withKeys: true, env: terminal.env });
    const onProgress = terminal.waiting("Fetching");
    const universe = await fetchAccount(exchange, { symbols, since, until, capital, transfers, onProgress });
    await saveTable(out, toCsv(universe));
    terminal.print(
      [`${out}: ${count(universe.calendar.periods, "daily return")}.`, ...universe.notes].join("\n"),
    );
    return EXIT.pass;
  };
}

function addTransfer(text: string, earlier: readonly object[] = []): object[] {
  const [time, currency, amount, ...rest] = text.split(",");
  if (!amount || rest.length > 0) throw new InvalidArgumentError("Write it like 2024-01-31,USDT,-500.");
  return [...earlier, { time, currency, amount: toNumber(amount) }];
}
