import { InputError, type Params, type Suspicion, type Trade, type Trial, validate } from "@luckcheck/core";
import { z } from "zod";
import type { Cell, Row } from "../../2-cells/sheet.ts";
import { loadTables, toParam } from "../../3-tables/load.ts";
import { readSignature } from "../../3-tables/signature.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { readSeries } from "../../4-trials/series/series.ts";
import { allRows } from "../../lists.ts";
import type { Format } from "../format.ts";

export const RETURNS_VERSION = 2;

const factsSchema = z.strictObject({
  version: z.coerce.number(),
  search: z.enum(["fixed", "adaptive"]).optional(),
  trials: z.coerce.number().int().positive().optional(),
  failed: z.coerce.number().int().nonnegative().optional(),
  space: z.coerce.number().min(1).optional(),
  pick: z.string().optional(),
  prices: z.string().optional(),
});

const suspicionSchema = z.union([
  z.object({ code: z.enum(["not-a-rule", "units"]) }),
  z.object({ code: z.literal("deposits"), isIndex: z.stringbool().optional() }),
  z.object({ code: z.literal("before-costs"), costs: z.string(), total: z.coerce.number().optional() }),
]);

/** The table of returns that `toCsv` and the MetaTrader recorder write, with what is known of the search above it. */
export const luckcheck: Format = {
  id: "luckcheck",
  recognises: async (file) =>
    (await file.preview()).some(({ rows }) =>
      rows.slice(0, 20).some(([first]) => /^# luckcheck returns /i.test(String(first))),
    ),
  async *read(file, options): AsyncGenerator<Finding> {
    const signature = readSignature(
      (await file.preview()).flatMap(({ rows }) => rows),
      "returns",
      RETURNS_VERSION,
    );
    const { version, search: kind, prices, ...facts } = validate(factsSchema, signature, "row 1");
    const [plain] = await loadTables(file, options, (row) => /^(date|period)$/i.test(String(row[0])));
    if (!plain?.table.length || plain.table.header.length < 2)
      throw new InputError("It has no returns.", { fix: "Save the table again." });
    const { table, titles } = plain;
    const rows = allRows(table.length);
    const columns = [...table.header.keys()].filter((column) => column > 0 && table.header[column]);
    const selections = columns.map((column) => ({
      name: unguard(table.header[column]),
      params: paramsOf(titles, column, version > 1 ? unescaped : String),
      column,
      rows,
    }));
    const times = /^period$/i.test(table.header[0]) ? undefined : table.timeline(0);
    const { trials } = readSeries(table, selections, { times }, { values: "returns" });
    const [bases, trades, suspicions, positions, symbols] = [
      "# basis",
      "# trades",
      "# suspicions",
      "# positions",
      "# symbols",
    ].map((name) => titles.find(([label]) => String(label).toLowerCase().replace(/\s/g, " ") === name) ?? []);
    for (const [index, trial] of [...trials].entries()) {
      const column = columns[index];
      const basis = (bases[column] ?? "marked") === "marked" ? "marked" : "realised";
      const facts = { basis, trades: tradesOf(trades[column]), suspicions: suspicionsOf(suspicions[column]) };
      const own = symbols[column]
        ? [...new URLSearchParams(String(symbols[column]).replaceAll(" ", "&")).keys()]
        : undefined;
      // Only prices could have borne out the positions of a table.
      const held = {
        [prices ? "exposure" : "listedPositions"]: positionsOf(positions[column], table.length),
      };
      yield { trial: { ...trial, ...facts, ...held, symbols: own } as Trial };
    }
    yield { search: { kind, ...facts } };
    if (prices && !options.prices)
      yield {
        note: "The table was made with prices. Pass them again to test against the market.",
      };
  },
};

function paramsOf(titles: readonly Row[], column: number, decode: (text: string) => string): Params {
  return Object.fromEntries(
    titles.flatMap((row) => {
      const [, name] = /^# param (.+)/is.exec(String(row[0])) ?? [];
      const cell = row[column] ?? null;
      return name && cell !== null
        ? [
            [
              decode(name),
              String(cell).startsWith("'") ? decode(unguard(String(cell))) : toParam(decode(String(cell))),
            ],
          ]
        : [];
    }),
  );
}

/** Stand-ins with the profits and the overnight flag of the real trades. Their dates are not used. */
function tradesOf(cell: Cell | undefined): Trade[] | undefined {
  if (!cell) return undefined;
  const [holding, ...profits] = String(cell).split(" ");
  const closed = profits.map((profit) => ({ entryTime: 0, exitTime: 0, profit: Number(profit) }));
  return holding === "intraday" ? closed : [...closed, { entryTime: 0 }];
}

/** Like `units before-costs?costs=fees`. */
function suspicionsOf(cell: Cell | undefined): Suspicion[] | undefined {
  return cell
    ?.toString()
    .split(" ")
    .map((text) => {
      const [code, query] = text.split("?");
      return validate(
        suspicionSchema,
        { ...Object.fromEntries(new URLSearchParams(query)), code },
        "the row of suspicions",
      );
    });
}

/** Like `held 0*20 1*5 0.5`: each position, and for how many periods it was held. */
function positionsOf(cell: Cell | undefined, periods: number): Float64Array | undefined {
  if (cell === null || cell === undefined) return undefined;
  const positions = new Float64Array(periods);
  let end = 0;
  for (const run of String(cell).split(" ").slice(1)) {
    const [position, length = 1] = run.split("*").map(Number);
    positions.fill(position, end, end + length);
    end += length;
  }
  if (end === periods) return positions;
  throw new InputError(`It has ${end} positions for ${periods} periods.`, {
    fix: 'Save the table again, or delete the row "# positions".',
  });
}

function unescaped(text: string): string {
  return text.replace(/%[0-7][\dA-F]/g, decodeURIComponent);
}

function unguard(text: string): string {
  return text.replace(/^'/, "");
}
