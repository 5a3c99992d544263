import { type FileUniverse, toCsv } from "@luckcheck/adapter-files";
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
const MOST_LAYOUTS = 3;
const MOST_HEADINGS = 12;

export function define(command: Command, terminal: Terminal): Action {
  command
    .argument("<inputs...>", "files, folders or globs")
    .option("--out <file>", "write the aligned returns as CSV")
    .option("--json", "print every rule's totals as JSON");
  addReadFlags(command);
  return async () => {
    const flags = command.opts();
    const universe = await readInputs(settingsOf(flags, command.args), terminal);
    const { calendar, search, notes, sources, tables } = universe;
    const { days, periods, periodsPerYear } = calendar;
    if (flags.out) {
      refuseOverwrite([flags.out], [flags.prices, ...sources.map(({ path }) => path)]);
      await saveTable(flags.out, toCsv(universe));
    }
    const [from, to] = days ? [days[0], days[periods - 1]].map(formatDay) : [];
    const rules = universe.rules.map(({ name, params, returns, basis, netProfit, trades, suspicions }) => ({
      name,
      params,
      totalReturn: totalReturn(returns),
      basis,
      netProfit,
      trades: trades?.profits.length,
      suspicions,
    }));
    if (flags.json) {
      terminal.printJson({ periods, periodsPerYear, from, to, search, notes, sources, tables, rules });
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
      ...describeColumns(tables),
      "",
      formatTable([["Basis", "Rule", "Total return", "Net profit", "Trades"], ...rows], 2),
      ...(rules.length > MOST_SHOWN ? [`and ${rules.length - MOST_SHOWN} more; --json lists all.`] : []),
    ];
    terminal.print(lines.join("\n"));
    return EXIT.pass;
  };
}

/** What each column was taken for, once for all the files that are laid out alike. */
function describeColumns(tables: FileUniverse["tables"]): string[] {
  const layouts = new Map<string, string[]>();
  for (const { path, columns } of tables) {
    const byRole = new Map<string, string[]>();
    for (const [index, { heading, role }] of columns.entries()) {
      if (!byRole.has(role)) byRole.set(role, []);
      byRole.get(role)?.push(heading ? `"${heading}"` : `column ${index + 1}`);
    }
    const rows = [...byRole].map(([role, headings]) => [
      printable(`  ${role}`),
      printable(abridged(headings, MOST_HEADINGS)),
    ]);
    const layout = formatTable(rows, 2);
    if (!layouts.has(layout)) layouts.set(layout, []);
    layouts.get(layout)?.push(path);
  }
  return [
    ...[...layouts]
      .slice(0, MOST_LAYOUTS)
      .flatMap(([layout, paths]) => ["", `Columns of ${printable(abridged(paths, 1))}:`, layout]),
    ...(layouts.size > MOST_LAYOUTS ? ["--json lists the columns of every file."] : []),
  ];
}

function abridged(items: readonly string[], most: number): string {
  return `${items.slice(0, most).join(", ")}${items.length > most ? ` and ${items.length - most} more` : ""}`;
}
