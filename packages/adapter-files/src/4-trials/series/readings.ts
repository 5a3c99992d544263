import { advise, InputError, option, type Suspicion, suspectDeposits } from "@luckcheck/core";
import type { Column } from "./column.ts";
import { levelUnit, type Results } from "./results.ts";
import type { Reading } from "./series.ts";
import { costsBeside, costsShownByTwin, mayBeNoRule } from "./suspect.ts";

/** A return that follows its equity on this share of the rows is that equity's own. */
const MOSTLY = 0.8;
/** Larger figures count shares or holdings. */
const MOST_POSITION = 3;

/** How to read one of a table's results, given the columns beside it. `mayJump`: between its rows, more may happen than a return. */
export function readingOf(column: Column, results: Results, mayJump: boolean): Reading {
  const { kind, rules, others } = results;
  const beside = [...others.keys()].filter(
    (other) => rules.length === 1 || other.meaning.subject === column.meaning.subject,
  );
  const suspicions: Suspicion[] = mayBeNoRule(column, results) ? [{ code: "not-a-rule" }] : [];
  const reading = {
    column: column.index,
    suspicions,
    positions: rules.length === 1 ? positionsAmong(beside)?.index : undefined,
  };
  const costs =
    costsShownByTwin(column, results) ??
    (kind !== "equity" &&
      kind !== "growth" &&
      (kind || others.size > 0) &&
      !column.profile.isCurve &&
      costsBeside(column, results));
  if (costs) suspicions.push(costs);
  if (kind === "equity" && rules.length === 1) refuseCash(column);
  if (kind === "equity") return { ...reading, kind, change: changeOf(column, beside, mayJump) };
  if (kind === "growth" || kind === "profit") return { ...reading, kind };
  // A curve beside the returns shows their unit, and any money that was paid into it is in them too.
  const level = beside.find((other) => levelUnit(column, other));
  const unit = level && levelUnit(column, level);
  if (level?.profile.isCurve && !level.meaning.has("running"))
    suspicions.push(suspectDeposits(level.profile.first));
  return { ...reading, kind: unit === "profit" ? undefined : unit };
}

/** No account loses two thirds in one row, and triples in another, time after time. */
function refuseCash({ values, heading, profile }: Column): void {
  const count = (isJump: (now: number, before: number) => boolean): number =>
    values.filter((value, row) => isJump(value, values[row - 1])).length;
  if (profile.most < 3 * profile.least) return;
  if (
    count((now, before) => now < before / 3) < 2 ||
    count((now, before) => now > 3 * before && now > profile.most / 10) < 2
  )
    return;
  throw new InputError(`"${heading}" empties and fills again, like cash without the holdings.`, {
    fix: "Give the account's whole value: its cash and what it holds.",
  });
}

function changeOf(equity: Column, beside: readonly Column[], mayJump: boolean): Reading["change"] {
  // A return before costs agrees roughly too.
  const [agreeing] = [1e-4, undefined].flatMap((tolerance) =>
    beside.flatMap((other) => {
      const unit = other.changeIn(equity, { tolerance });
      return unit ? { column: other.index, unit } : [];
    }),
  );
  const listed = beside.find(
    ({ meaning }) => meaning.isOnly("return", "own", "net", "log", "percent") && meaning.has("return"),
  );
  if (listed && !mayJump && (listed.changeIn(equity) ?? "returns") === "returns")
    refuseUnexplainedGains(equity, listed);
  return agreeing ?? (listed && { column: listed.index });
}

/** Equity is trusted over a return that disagrees with it, except where it jumps ahead of a return that is its own. */
function refuseUnexplainedGains(equity: Column, returns: Column): void {
  const { values } = equity;
  const growth = returns.values.reduce(
    (growth, change, row) => growth * (1 + (row > 0 ? change || 0 : 0)),
    1,
  );
  const ahead = Math.log(values[values.length - 1] / equity.profile.first / growth);
  if (!(ahead > 0.01)) return;
  // The return may be the market's, which a rule follows, reverses or sits out.
  const gaps = values
    .map((value, row) =>
      value === values[row - 1]
        ? Number.NaN
        : Math.abs(value / values[row - 1] - 1) - Math.abs(returns.values[row]),
    )
    .filter(Number.isFinite);
  const agreeing = gaps.filter((gap) => Math.abs(gap) < returns.profile.typicalStep / 50).length;
  if (agreeing < MOSTLY * gaps.length || gaps.reduce((a, b) => a + b, 0) < ahead / 2) return;
  throw new InputError(
    `On some rows "${equity.heading}" rises by more than "${returns.heading}" explains, as if money was paid in.`,
    {
      fix: advise`If it was, read the returns with ${option("columns", { value: returns.heading })}. If the equity is right, read it with ${option("columns", { value: equity.heading })}.`,
    },
  );
}

/** Core keeps it only if the returns bear it out, wherever there are prices to tell. */
function positionsAmong(beside: readonly Column[]): Column | undefined {
  const held = beside.filter(
    ({ meaning, heading, profile }) =>
      meaning.isOnly("position") &&
      !/signal/i.test(heading) &&
      Math.max(profile.most, -profile.least) <= MOST_POSITION,
  );
  return held.find(({ heading }) => /^positions?$/i.test(heading)) ?? held[0];
}
