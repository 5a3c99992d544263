import type { Advice, InputError, Setting } from "@luckcheck/core";
import { printable } from "@luckcheck/report";
import { asFlag, groupsIn, shellLine } from "./dialect.ts";
import { formatTable } from "./table.ts";

const MOST_COLUMNS = 40;
const WIDEST_CELL = 24;

/** What follows an error about a table: its columns, and the whole command for each answer that the error offers. */
export function describeQuestion(error: unknown, args: readonly string[]): string {
  const { table, step } = Object(error) as Partial<InputError>;
  if (!table || !step) return "";
  const cell = (text: string): string =>
    printable(text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text);
  const columns = table.header
    .slice(0, MOST_COLUMNS)
    .map((heading, column) => [
      `  ${column + 1}`,
      printable(heading.slice(0, 60)),
      ...table.rows.map((row) => cell(row[column])),
    ]);
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const commands = answersIn(step).map((settings) =>
    printable(
      `  luckcheck ${[shellLine(args.slice(0, end)), ...settings.map((one) => asFlag({ ...one, value: one.value ?? one.option.toUpperCase() })), shellLine(args.slice(end))].join(" ").trim()}`,
    ),
  );
  const lines = [
    "\nIts columns, with their first rows:",
    formatTable(columns, Infinity),
    ...(table.header.length > MOST_COLUMNS ? [`  and ${table.header.length - MOST_COLUMNS} more`] : []),
    ...(commands.length > 0
      ? [`\nThe whole command${commands.length > 1 ? ", for each answer" : ""}:`, ...commands]
      : []),
  ];
  return `${lines.join("\n")}\n`;
}

/** An answer is whole if none of its settings leaves its value to the user. */
function answersIn(step: Advice): Setting[][] {
  return groupsIn(step).filter((settings) => settings.every(({ value }) => value !== undefined));
}
