import { hidesLosses, type ReturnStream, type Search } from "../universe/universe.ts";
import type { Judgement } from "./judge.ts";
import type { CheckSettings } from "./options.ts";

/** What the reader should know about how the verdict was reached. */
export function notesOn(
  { legs }: Judgement,
  rule: ReturnStream,
  search: Search,
  settings: CheckSettings,
): string[] {
  const { universe, entrants } = legs[0].outcome.field;
  const distinct = new Set(entrants.map(({ mean, variance }) => `${mean} ${variance}`)).size;
  const idle = entrants.filter(({ mean, variance }) => mean === 0 && variance === 0).length;
  const { rules } = universe;
  const ruined = Array.isArray(rules) ? rules.filter(({ returns }) => returns.includes(-1)).length : 0;
  const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

  const notes = [
    !universe.market &&
      settings.benchmark === undefined &&
      "The only benchmark is cash, which any long rule beats in a rising market.",
    search.kind === "fixed" &&
      (universe.search.kind === "adaptive"
        ? "The input comes from an adaptive search, and was declared fixed."
        : search.trials <= entrants.length &&
          `${entrants.length > 1 ? "These are all the rules that were tried, chosen in advance" : "This is the only rule that was tried"}.`),
    hidesLosses(rule) && "Profit is booked only when trades close.",
    search.failed > 0 && `${count(search.failed, "trial")} failed, and counted as tried.`,
    distinct < entrants.length && `${count(entrants.length - distinct, "rule")} repeated another's returns.`,
    idle > 0 && `${count(idle, "rule")} never differed from ${legs[0].name}.`,
    ruined > 0 &&
      `${count(ruined, "rule")} lost everything, a risk that the survivors may share, so the bar is far higher.`,
  ];
  return [...universe.notes, ...notes.filter((note) => note !== false)];
}
