import { InputError } from "@luckcheck/core";
import { openLedger, type Review, type ReviewedAttempt } from "@luckcheck/ledger";
import { count, printable, pValue } from "@luckcheck/report";
import type { Command } from "commander";
import { type Action, EXIT } from "../exit.ts";
import { addConfigFlags } from "../gate/flags.ts";
import { type Plan, planGates } from "../gate/plan.ts";
import { flagOf } from "../terminal/dialect.ts";
import type { Terminal } from "../terminal/terminal.ts";

const VOID = "luckcheck ledger void N --why TEXT";

export function define(command: Command, terminal: Terminal): Action {
  command
    .usage("[options] [void N --why TEXT]")
    .argument("[void N...]", "set attempt N aside as a mistake")
    .option("--why <text>", "what the mistake was; every later report shows it")
    .option("--json", "print JSON");
  addConfigFlags(command);
  return async () => {
    const flags = command.opts();
    const plans = await planGates(flags, [], true);
    if (command.args.length > 0 || flags.why !== undefined) await setAside(plans, command.args, flags.why);
    const gates = plans.map(({ name, ledger, settings: { alpha } }) => ({
      name,
      ...(ledger ? openLedger(ledger).review({ alpha }) : { nextLevel: alpha ?? 0.05, attempts: [] }),
    }));
    if (flags.json) terminal.printJson({ gates });
    else terminal.print(gates.map(describeGate).join("\n\n"));
    return EXIT.pass;
  };
}

async function setAside(plans: readonly Plan[], words: readonly string[], why?: string): Promise<void> {
  if (!/^void \d+$/.test(words.join(" ")) || why === undefined)
    throw new InputError("To set an attempt aside, give its number and the reason.", {
      fix: `Write \`${VOID}\`.`,
    });
  if (plans.length > 1)
    throw new InputError("Each gate numbers its own attempts.", { fix: "Add --gate NAME." });
  if (!plans[0].ledger) throw new InputError("The config turns the ledger off.");
  await openLedger(plans[0].ledger).void(Number(words[1]), why);
}

function describeGate({ name, nextLevel, attempts }: Review & { name: string }): string {
  const hasKept =
    attempts.some((one) => one.isCharged) && attempts.some((one) => one.verdict === "pass" && !one.voided);
  const next = `The next needs p ≤ ${nextLevel}${hasKept ? ", but a search that passed keeps the full alpha" : ""}.`;
  const firstCharged = attempts.find(({ isCharged }) => isCharged);
  const blocks = attempts.map((attempt) =>
    describeAttempt(attempt, attempt === firstCharged ? nextLevel : undefined),
  );
  return [`Gate ${name}: ${count(attempts.length, "attempt")}. ${next}`, ...blocks].join("\n\n");
}

function describeAttempt(attempt: ReviewedAttempt, loweredTo: number | undefined): string {
  const { number, time, verdict, reasons, rule, level, search, from, to, voided, change } = attempt;
  const fresh = change ? change.added + change.altered : search.trials;
  const costs = [
    fresh > 0 && `up to ${count(fresh, "more trial")} to beat`,
    loweredTo !== undefined && `a retry now needs p ≤ ${loweredTo}`,
  ];
  const lines = {
    Verdict: `${verdict}${verdict === "inconclusive" && reasons.length > 0 ? ` (${reasons.join(", ")})` : ""} for ${rule}, p = ${pValue(attempt.pValue, level)} against ${level}`,
    Data: `${count(search.trials, "trial")}${search.kind === "adaptive" ? " of an adaptive search" : ""}${from ? `, ${from} to ${to}` : ""}`,
    Changed: change && (changesOf(change).join(", ") || "the returns, the names or the settings"),
    Cost: costs.filter(Boolean).join(", and ") || "nothing",
    Void: voided,
  };
  const rows = Object.entries(lines).flatMap(([label, text]) =>
    text ? [`  ${label.padEnd(8)} ${printable(text)}`] : [],
  );
  return [`Attempt ${number}, ${time.slice(0, 16).replace("T", " ")} UTC`, ...rows].join("\n");
}

function changesOf(change: NonNullable<ReviewedAttempt["change"]>): string[] {
  const { added, altered, restored, dropped, window, settings } = change;
  return [
    added > 0 && count(added, "new rule"),
    altered > 0 && `${count(altered, "rule")} with other returns`,
    restored > 0 && `${count(restored, "rule")} as before`,
    dropped > 0 && `${count(dropped, "rule")} dropped`,
    window && { newer: "newer days", other: "another window" }[window],
    ...settings.map(({ name, from = "not set", to = "not set" }) => `${flagOf(name)} ${to} (was ${from})`),
  ].filter((text) => typeof text === "string");
}
