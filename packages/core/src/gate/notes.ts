import { hidesLosses, type ReturnStream, type Search } from "../universe/universe.ts";
import { chancesOf } from "./bounds.ts";
import type { Judgement } from "./judge.ts";
import { placeOf } from "./totals.ts";

/** What the reader should know about how the verdict was reached. */
export function notesOn(
  { legs, deciding }: Judgement,
  rule: ReturnStream,
  search: Search,
  alone: number,
): string[] {
  const { universe, entrants } = legs[0].outcome.field;
  const distinct = new Set(entrants.map(({ mean, variance }) => `${mean} ${variance}`)).size;
  const idle = entrants.filter(({ mean, variance }) => mean === 0 && variance === 0).length;
  const { rules, totals } = universe;
  const chances = chancesOf(deciding, alone, search);
  const ruined = entrants.filter(
    ({ index, mean, worst }) =>
      mean + worst < -0.5 && Array.isArray(rules) && rules[index].returns.includes(-1),
  ).length;
  const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

  const notes = [
    search.kind === "fixed" &&
      (universe.search.kind === "adaptive"
        ? "The input comes from an adaptive search, and was declared fixed."
        : entrants.length > 1 &&
          search.trials <= entrants.length &&
          "These are all the rules that were tried, chosen in advance."),
    chances < search.trials &&
      `By their totals, the ${search.trials} trials are as lucky as about ${count(chances, "unrelated one")}.`,
    totals !== undefined &&
      search.trials > entrants.length &&
      !placeOf(rule, universe) &&
      "No row of the totals has this rule's profit or inputs, so they give only the number of trials.",
    hidesLosses(rule) && "Profit is booked only when trades close.",
    search.failed > 0 && `${count(search.failed, "trial")} failed, and counted as tried.`,
    distinct < entrants.length && `${count(entrants.length - distinct, "rule")} repeated another's returns.`,
    idle > 0 && `${count(idle, "rule")} never differed from ${legs[0].name}.`,
    ruined > 0 && `${count(ruined, "rule")} lost everything, a risk that the survivors may share.`,
  ];
  return [...universe.notes, ...notes.filter((note) => note !== false)];
}
