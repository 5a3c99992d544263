import type { z } from "zod";
import { type Advice, type Dialect, spell } from "./advice.ts";

/** The top of a table that a question is about. */
export interface TablePreview {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A mistake in what the user gave us. Any other error is a fault in luckcheck. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problem: string;
  readonly place: string | undefined;
  /** The next step, worded for the library. */
  readonly fix: string | undefined;
  /** The same as data, for another interface to word. */
  readonly step: Advice | undefined;
  /** Where the step asks what a table's columns are. */
  readonly table: TablePreview | undefined;

  /** `problem` and `fix` are whole sentences; `place` is like `returns.csv, row 12`. */
  constructor(
    problem: string,
    { place, fix, table }: { place?: string; fix?: string | Advice; table?: TablePreview } = {},
  ) {
    const step = typeof fix === "string" ? [fix] : fix;
    super(messageOf({ place, problem, step }));
    this.problem = problem;
    this.place = place;
    this.step = step;
    this.table = table;
    this.fix = step && spell(step);
  }

  /** The whole message, in an interface's own words. */
  describe(dialect?: Dialect): string {
    return messageOf(this, dialect);
  }
}

function messageOf(
  { place, problem, step }: Pick<InputError, "place" | "problem" | "step">,
  dialect?: Dialect,
): string {
  return `${place ? `${abridge(place)}: ` : ""}${abridge(problem)}${step ? ` ${abridge(spell(step, dialect))}` : ""}`;
}

/** Messages quote the user's text, and one stray quotation mark can make a cell of a whole file. */
function abridge(text: string): string {
  return text.length > 4000 ? `${text.slice(0, 1000)} … ${text.slice(-3000)}` : text;
}

/** Runs `work`, and puts `place` before the place of any InputError that it throws. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problem, {
      place: error.place ? `${place}, ${error.place}` : place,
      fix: error.step,
      table: error.table,
    });
  }
}

/** Parses `value` with a zod schema, and turns its first complaint into an InputError. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  place: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(`${message}.`, { place: path.length > 0 ? `${place}, ${path.join(".")}` : place });
}
