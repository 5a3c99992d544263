import type { ReadOptions } from "../options.ts";
import { columnNamed } from "./headings.ts";
import type { Table } from "./table.ts";

export interface ColumnUse {
  readonly heading: string;
  /** Like `equity`, `date` or `the change in "nav"`. */
  readonly role: string;
}

/** What each column of a table was taken for. The first role that a column is given stands. */
export class Roles {
  readonly #header: readonly string[];
  readonly #roles = new Map<number, string>();
  readonly #leftOut = new Set<number>();

  constructor({ header }: Table, { ignore = [] }: Pick<ReadOptions, "ignore">) {
    this.#header = header;
    for (const name of [ignore].flat()) this.set(columnNamed(header, name), "ignored");
  }

  set(column: number | undefined, role: string): void {
    if (column !== undefined && !this.#roles.has(column)) this.#roles.set(column, role);
  }

  has(column: number): boolean {
    return this.#roles.has(column);
  }

  /** The columns that have no role yet. */
  free(): number[] {
    return [...this.#header.keys()].filter((column) => !this.#roles.has(column));
  }

  /** Gives a role to a column that might have been taken for a rule. */
  leaveOut(column: number, role: string): void {
    this.set(column, role);
    this.#leftOut.add(column);
  }

  leftOut(): string[] {
    return this.#header.filter((_, column) => this.#leftOut.has(column) || !this.#roles.has(column));
  }

  headingsOf(role: string): string[] {
    return this.#header.filter((_, column) => this.#roles.get(column) === role);
  }

  uses(): ColumnUse[] {
    return this.#header.map((heading, column) => ({ heading, role: this.#roles.get(column) ?? "not used" }));
  }
}
