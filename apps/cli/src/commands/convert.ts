import { toCsv } from "@luckcheck/adapter-files";
import { formatDay, totalReturn } from "@luckcheck/core";
import { count, printable } from "@luckcheck/report";
import type { Command } from "commander";
import { type Action, EXIT } from "../exit.ts";
import { addReadFlags } from "../gate/flags.ts";
import { settingsOf } from "../gate/plan.ts";
import { readInputs } from "../gate/read.ts";
import { refuseOverwrite, saveTable } from "../terminal/files.ts";
import { formatTable, percent } from "../terminal/table.ts";
import type { Terminal } from "../terminal/terminal.ts";

const MOST_SHOWN = 20;

export function define(command: Command, terminal: Terminal): Action {
  command
    .argument("<inputs...>", "files, folders or globs")
    .option("--out <file>", "write the aligned returns as CSV")
    .option("--json", "print every rule's totals as JSON");
  addReadFlags(command);
  return async () => {
    const flags = command.opts();
    const universe = await readInputs(settingsOf(flags, command.args), terminal);
    const { calendar, search, notes, sources } = universe;
    const { days, periods, periodsPerYear } = calendar;
    if (flags.out) {
      refuseOverwrite([flags.out], [flags.prices, ...sources.map(({ path }) => path)]);
      await saveTable(flags.out, toCsv(universe));
    }
    const [from, to] = days ? [days[0], days[periods - 1]].map(formatDay) : [];
    const rules = universe.rules.map(({ name, params, returns, basis, netProfit, trades }) => ({
      name,
      params,
      totalReturn: totalReturn(returns),
      basis,
      netProfit,
      trades: trades?.profits.length,
    }));
    if (flags.json) {
      terminal.printJson({ periods, periodsPerYear, from, to, search, notes, sources, rules });
      return EXIT.pass;
    }
    const rows = rules
      .slice(0, MOST_SHOWN)
      .map((rule) => [
        rule.basis,
        printable(rule.name),
        percent(rule.totalReturn, 2),
        rule.netProfit?.toFixed(2) ?? "",
        String(rule.trades ?? ""),
      ]);
    const formats = [...new Set(sources.map(({ format }) => format))].join(", ");
    const lines = [
      `Read ${count(rules.length, "rule")} from ${count(sources.length, "file")} (${formats}).`,
      `Calendar: ${count(periods, "period")}${from ? ` from ${from} to ${to}` : ""}, ${Math.round(periodsPerYear)} a year.`,
      `Search: ${search.kind}, ${count(search.trials, "trial")}${search.pick ? `, picked ${printable(search.pick)}` : ""}.`,
      ...notes.map((note) => `Assumed: ${printable(note)}`),
      "",
      formatTable([["Basis", "Rule", "Total return", "Net profit", "Trades"], ...rows], 2),
      ...(rules.length > MOST_SHOWN ? [`and ${rules.length - MOST_SHOWN} more; --json lists all.`] : []),
    ];
    terminal.print(lines.join("\n"));
    return EXIT.pass;
  };
}
