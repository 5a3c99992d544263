import {
  type Day,
  formatDay,
  InputError,
  MS_PER_DAY,
  type ProfitsTrial,
  type Trade,
  toDay,
  toInstant,
  validate,
} from "@luckcheck/core";
import { z } from "zod";
import { parseNumber } from "../../3-tables/numbers.ts";

/** An object whose keys may be in PascalCase, as LEAN wrote them until 2024. */
function eitherCase<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const camelCased = (value: Record<string, unknown>): object =>
    Object.fromEntries(
      Object.keys(shape).map((key) => [key, value[key] ?? value[key[0].toUpperCase() + key.slice(1)]]),
    );
  return z.preprocess(
    (value) => (value && typeof value === "object" ? camelCased(value as Record<string, unknown>) : value),
    z.object(shape),
  );
}

/** Unix seconds and a value: `{x, y}`, `[t, value]` or `[t, open, high, low, close]`. */
const pointSchema = z.union([
  z.tuple([z.number(), z.number()], z.number()).transform((point) => [point[0], point[point.length - 1]]),
  z.object({ x: z.number(), y: z.number() }).transform(({ x, y }) => [x, y]),
]);

const seriesSchema = eitherCase({ values: z.array(pointSchema) });
const amountSchema = z.coerce.number();

const runSchema = eitherCase({
  state: eitherCase({ status: z.string().nullish(), runtimeError: z.string().nullish() }).nullish(),
});

const resultSchema = eitherCase({
  charts: z.object({
    "Strategy Equity": eitherCase({
      series: z.object({
        Equity: seriesSchema,
        Return: z.unknown().optional(),
        "Daily Performance": z.unknown().optional(),
      }),
    }),
  }),
  statistics: z.object({ "Net Profit": z.string().optional() }).nullish(),
  algorithmConfiguration: eitherCase({
    parameters: z.record(z.string(), z.string()).nullish(),
  }).nullish(),
  totalPerformance: eitherCase({
    closedTrades: z
      .array(
        eitherCase({
          entryTime: z.string(),
          exitTime: z.string(),
          profitLoss: amountSchema,
          totalFees: amountSchema,
        }),
      )
      .nullish(),
  }).nullish(),
});

const HOUR = 3_600_000;
/** Net Profit is a percentage with three decimals. */
const STATED_ROUNDING = 1e-5;

/** Why the run did not finish, if it did not. A crashed run still writes normal statistics. */
export function failureOf(json: unknown): string | undefined {
  const { status, runtimeError } = validate(runSchema, json, "result").state ?? {};
  if (runtimeError) return runtimeError.split("\n")[0];
  return status && !/^(completed|liquidated)$/i.test(status) ? `Its status is ${status}` : undefined;
}

export function trialOf(name: string, json: unknown): ProfitsTrial {
  const { charts, statistics, algorithmConfiguration, totalPerformance } = validate(
    resultSchema,
    json,
    "result",
  );
  const { Equity: equity, Return: daily, "Daily Performance": olderDaily } = charts["Strategy Equity"].series;
  if (equity.values.length === 0)
    throw new InputError("Its equity curve is empty.", {
      fix: "Let the backtest finish, and pass its full result.",
    });
  const closes = dailyCloses(equity.values);
  const days = [...closes.keys()];

  // Weekdays alone are five days in seven; a thinned curve has fewer than half.
  if (!(daily ?? olderDaily) || days.length < (days[days.length - 1] - days[0]) / 2) {
    throw new InputError("Its equity curve is thinned, as in a summary, so daily returns are unknown.", {
      fix: "Pass the full result, <id>.json, in place of <id>-summary.json.",
    });
  }
  const capital = equity.values[0][1];
  const curve = [capital, ...closes.values()];
  // Flat days are left out, so that weekends count only where the market trades on them.
  const moves = days
    .map((day, index) => ({ time: formatDay(day), profit: curve[index + 1] - curve[index] }))
    .filter(({ profit }) => profit !== 0);
  const stated = statistics?.["Net Profit"];
  return {
    name,
    params: algorithmConfiguration?.parameters ?? undefined,
    basis: "marked",
    capital,
    times: moves.map(({ time }) => time),
    profits: moves.map(({ profit }) => profit),
    trades: totalPerformance?.closedTrades?.map(
      ({ entryTime, exitTime, profitLoss, totalFees }): Trade => ({
        entryTime,
        exitTime,
        profit: profitLoss - totalFees,
      }),
    ),
    // LEAN stops a run whose account is empty; such a run fits the range of the others.
    range:
      curve[curve.length - 1] > 0
        ? { from: formatDay(days[0]), to: formatDay(days[days.length - 1]) }
        : undefined,
    stated:
      stated === undefined
        ? undefined
        : {
            totalReturn: parseNumber(stated, { decimal: stated.includes(".") ? "point" : "comma" }),
            tolerance: STATED_ROUNDING,
          },
  };
}

/**
 * The last value of each day in the algorithm's zone. The file does not name that zone, but the first point is
 * its midnight. A point at a later midnight, give or take an hour of summer time, closes the day before.
 */
function dailyCloses(points: readonly number[][]): Map<Day, number> {
  const closes = new Map<Day, number>();
  const start = points[0][0] * 1000;
  // No zone is more than 14 hours ahead of UTC.
  const firstDay = toDay(start + 14 * HOUR);
  for (const [seconds, value] of points) {
    const elapsed = Math.ceil((toInstant(seconds * 1000) - start - HOUR) / MS_PER_DAY);
    closes.set((firstDay + Math.max(0, elapsed - 1)) as Day, value);
  }
  return closes;
}
