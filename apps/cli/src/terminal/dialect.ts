import type { Advice, Dialect, Setting } from "@luckcheck/core";

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** For a POSIX shell. */
export function shellLine(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(" ");
}

/** Settings that take more than a flag of the same name. */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  rerun: "`luckcheck run --settle --prices PATH -- COMMAND`",
  tie: "`luckcheck merge FILE --judges TRIALS --out FILE`",
  transfers: "--transfer TIME,CURRENCY,AMOUNT",
  universe: "--judges",
  void: "`luckcheck ledger void N --why TEXT`",
};

/** Lists, whose flags take one item at a time. */
const SINGULAR: Readonly<Record<string, string>> = { keepColumns: "keepColumn" };

/** Words next steps for the command line. */
export const asFlag: Dialect = ({ option, value }) => {
  if (value === undefined || value === true) return SPELLED_OUT[option] ?? flagOf(option);
  const text = typeof value === "object" ? Object.entries(value).map((pair) => pair.join("=")) : value;
  return shellLine([flagOf(SINGULAR[option] ?? option), String(text)]);
};

/** Settings that stand side by side in a step are one answer. */
export function groupsIn(step: Advice): Setting[][] {
  const groups: Setting[][] = [[]];
  for (const part of step) {
    if (typeof part !== "string") groups[groups.length - 1].push(part);
    else if (part.trim()) groups.push([]);
  }
  return groups.filter((settings) => settings.length > 0);
}
