// What the rest of a table says about one result. None of it decides anything: the gate weighs it.
import type { Suspicion } from "@luckcheck/core";
import { namesMarket } from "../../3-tables/meaning.ts";
import { sum } from "../../lists.ts";
import type { Column } from "./column.ts";
import { MOST_COMPARED, type Results } from "./results.ts";
import { isRound } from "./values.ts";

/** Whether it may be a market or an indicator, by its name or because it is unlike the table's own result. */
export function mayBeNoRule(column: Column, { rules, own, isFrame, capital }: Results): boolean {
  const { heading, meaning, opening } = column;
  if (rules.length === 1) return namesMarket(heading);
  const isOutsider = own !== undefined && meaning.subject !== "" && isFrame;
  const startsApart =
    Math.abs(opening / (capital ?? opening) - 1) > 0.05 && (own !== undefined || !isRound(opening));
  return namesMarket(heading) || meaning.isOnly("return", "log", "percent") || isOutsider || startsApart;
}

/** A return beside costs may or may not be after them, unless its heading or the numbers show it. */
export function costsBeside(column: Column, { others }: Results): Suspicion | undefined {
  const { meaning, values, heading } = column;
  if (meaning.has("gross") && meaning.isPlain) return { code: "before-costs", costs: heading };
  const beside = [...others.keys()];
  const costs = beside.find((other) => others.get(other) === "costs" && other.profile.moves > 0);
  if (!costs || meaning.has("net")) return undefined;
  const amounts = costs.values.map((amount) => Math.abs(amount) || 0);
  const charged = [...amounts.keys()].filter((row) => amounts[row] > 0);
  const showsCosts = (gross: (row: number) => number): boolean =>
    charged.filter(
      (row) => Math.abs(Math.abs(values[row] + amounts[row]) - Math.abs(gross(row))) < amounts[row] / 100,
    ).length >
    charged.length / 5;
  // On a day without a position a rule loses just its costs, and on others they are all that it lacks of a move.
  const moves = beside.filter(({ meaning }) => meaning.has("return", "gross"));
  if (
    showsCosts(() => 0) ||
    moves.some((other) => other.meaning.has("gross") || showsCosts((row) => other.values[row]))
  )
    return undefined;
  const isFraction = costs.profile.most < 0.1 && costs.profile.least > -0.1 && !costs.meaning.has("running");
  return { code: "before-costs", costs: costs.heading, total: isFraction ? sum([...amounts]) : undefined };
}

/** Under any headings, a series that trails this one a little on some rows, and never leads it, is this one after costs. */
export function costsShownByTwin(column: Column, { rules, others }: Results): Suspicion | undefined {
  if (rules.length + others.size > MOST_COMPARED) return undefined;
  for (const other of [...rules, ...others.keys()]) {
    if (
      other.meaning.has("log", "figure", "cash") ||
      other === column ||
      other.profile.isCurve !== column.profile.isCurve ||
      !other.mayTrail(column) ||
      !column.movesWith(other, 0.9) ||
      !other.falls
    )
      continue;
    const own = column.changes;
    const gaps = other.changes.map((change, row) => own[row] - change || 0);
    const total = sum([...gaps]);
    if (total > 0 && gaps.every((gap) => gap > -total / gaps.length / 5))
      return { code: "before-costs", costs: other.heading, total };
  }
  return undefined;
}
