import { advise, InputError, option, type Prices, zoneNamed } from "@luckcheck/core";
import { z } from "zod";
import type { Decoded } from "./decoded.ts";

/** A file in memory. Its name may start with folders, as in `run 1/equity.csv`. */
export interface FileBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Stands in for the bytes. */
  readonly decoded?: Decoded;
}

/** Files, folders and globs by their paths, or files in memory, which need no Node. */
export type Inputs = string | FileBytes | readonly (string | FileBytes)[];

/** Fetches the bars of `symbols` from one ISO date to another, both included. */
export type PriceLoader = (wanted: {
  symbols: string[];
  from: string;
  to: string;
}) => Prices | Promise<Prices>;

/** What the `columns` option can name. */
const COLUMN_ROLES = [
  "date",
  "rule",
  "value",
  "flow",
  "position",
  "symbol",
  "side",
  "quantity",
  "pointValue",
  "entryTime",
  "entryPrice",
  "exitTime",
  "exitPrice",
  "buyTime",
  "buyPrice",
  "sellTime",
  "sellPrice",
  "price",
  "fee",
  "profit",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

const day = z.iso.date({ error: "Write the date like 2024-01-31" });

/** From `5bp`, `0.05%` or `0.0005`. */
export function fractionOf(rate: string | number): number {
  const [, number, unit] = /^(.+?) ?(bps?|%)?$/i.exec(String(rate)) ?? [];
  return Number(number) / (unit === "%" ? 100 : unit ? 10_000 : 1);
}

function isZone(name: string): boolean {
  try {
    return Boolean(zoneNamed(name));
  } catch {
    return false;
  }
}

/** Each option with a description is also a flag of every command that reads files. A `title` names its value. */
export const readOptionsSchema = z.strictObject({
  /** A price file or folder, bars in memory, or a function that fetches them. */
  prices: z
    .custom<string | FileBytes | readonly FileBytes[] | Prices | PriceLoader>(
      (prices) =>
        typeof prices === "string" ||
        typeof prices === "function" ||
        Array.isArray(prices) ||
        "close" in Object(prices) ||
        "bytes" in Object(prices),
      { error: "Give a path, files, price series or a function that returns them" },
    )
    .optional(),
  capital: z
    .number()
    .positive()
    .optional()
    .meta({ title: "money", description: "starting capital, for files that state none" }),
  timezone: z
    .string()
    .refine(isZone, { error: "Give a zone like America/New_York or UTC+8" })
    .optional()
    .meta({ title: "zone", description: "of times that have none, like America/New_York" }),
  from: day.optional().meta({ title: "date", description: "first day of the test" }),
  to: day.optional().meta({ title: "date", description: "last day of the test" }),
  values: z
    .enum(["returns", "percent", "equity", "profit", "positions"])
    .optional()
    .meta({ title: "kind", description: "what a table holds" }),
  cost: z
    .union([z.number(), z.string()])
    .refine((cost) => fractionOf(cost) >= 0 && fractionOf(cost) < 0.1, {
      error: "Write it like 5bp, 0.05% or 0.0005",
    })
    .optional()
    .meta({ title: "rate", description: "of each change of position, like 5bp" }),
  lag: z
    .int()
    .min(0)
    .optional()
    .meta({ title: "rows", description: "from a position to the first return that it earns (default: 1)" }),
  pointValue: z
    .number()
    .positive()
    .optional()
    .meta({ title: "money", description: "what one contract makes on one point of price" }),
  dateOrder: z
    .enum(["dmy", "mdy"])
    .optional()
    .meta({ title: "order", description: "whether the day or the month comes first" }),
  decimal: z.enum(["point", "comma"]).optional().meta({ title: "mark", description: "the decimal mark" }),
  columns: z
    .partialRecord(z.enum(COLUMN_ROLES), z.union([z.string().min(1), z.int().positive()]))
    .optional()
    .meta({ title: "role=column,...", description: "which column is which, like date=Day,profit=8" }),
  ignore: z
    .union([z.array(z.string()), z.string()])
    .optional()
    .meta({ title: "column", description: "leave out this column or rule; repeatable" }),
});

export type ReadOptions = z.infer<typeof readOptionsSchema>;

/** The capital that the file states, else the one given. */
export function capitalOf(options: ReadOptions, stated?: number): number {
  const capital = stated !== undefined && stated > 0 ? stated : options.capital;
  if (capital !== undefined) return capital;
  throw new InputError("It gives profits in money, but not the starting capital.", {
    fix: advise`Give it with ${option("capital")}.`,
  });
}
