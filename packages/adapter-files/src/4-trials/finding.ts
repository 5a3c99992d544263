import type { Advice, Search, TotalsTable, Trial } from "@luckcheck/core";
import type { ColumnUse } from "../3-tables/roles.ts";

/** What a file holds. */
export type Finding =
  /** Name a file's only trial `file.name`. A name that another file has taken gets this file's as a prefix. */
  | { readonly trial: Trial }
  | { readonly search: SearchFacts }
  /** What each column of a plain table was taken for. */
  | { readonly columns: readonly ColumnUse[] }
  /** An assumption, as a sentence for the user. Equal notes are shown once. */
  | { readonly note: string }
  | { readonly totalsOnly: TotalsOnly };

/** The file lists trials without their series. Alone it is an error, with `fix` as its advice. */
export interface TotalsOnly {
  readonly trials: number;
  readonly fix: string | Advice;
  readonly table?: TotalsTable;
  /** Why the search is taken to be adaptive, as a sentence for the user. */
  readonly steering?: string;
}

/** About this file alone: counts add up over files, and one adaptive file makes the search adaptive. */
export interface SearchFacts extends Partial<Search> {
  /** The pick's loss. Of several files' picks the lowest wins; without losses, none does. */
  readonly loss?: number;
}
