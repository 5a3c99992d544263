import { checkOptionsSchema, countMisses, levelAfter } from "@luckcheck/core";
import { openLedger } from "@luckcheck/ledger";
import { count, printable } from "@luckcheck/report";
import type { Command } from "commander";
import { type Action, EXIT } from "../exit.ts";
import { addConfigFlags } from "../gate/flags.ts";
import { planGates } from "../gate/plan.ts";
import { formatTable } from "../terminal/table.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  addConfigFlags(command.option("--json", "print JSON"));
  return async () => {
    const flags = command.opts();
    const gates = (await planGates(flags, [], true)).map(({ name, ledger, settings }) => {
      const attempts = ledger ? openLedger(ledger).attempts() : [];
      const { alpha } = checkOptionsSchema.parse({ alpha: settings.alpha });
      const nextLevel = levelAfter(countMisses(attempts, alpha), alpha);
      return { name, nextLevel, attempts: attempts.map(({ records, after, ...attempt }) => attempt) };
    });
    if (flags.json) terminal.printJson({ gates });
    for (const { name, nextLevel, attempts } of flags.json ? [] : gates) {
      terminal.print(`Gate ${name}: ${count(attempts.length, "attempt")}. The next needs p ≤ ${nextLevel}.`);
      const rows = attempts.map(({ number, time, verdict, rule, search, pValue, level }) => [
        String(number),
        time.slice(0, 16).replace("T", " "),
        verdict,
        printable(rule),
        search.kind,
        String(search.trials),
        pValue.toPrecision(2),
        String(level),
      ]);
      const head = ["#", "Time (UTC)", "Verdict", "Rule", "Search", "Trials", "p-value", "Needed"];
      if (rows.length > 0) terminal.print(formatTable([head, ...rows], 5));
    }
    return EXIT.pass;
  };
}
