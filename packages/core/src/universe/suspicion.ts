/**
 * What a reader could not rule out about one series. It removes nothing and decides nothing: the gate weighs it
 * if that series is the one judged.
 */
export type Suspicion =
  /** It is an account's value, and money paid in would look like profit. An index starts at 1 or 100. */
  | { readonly code: "deposits"; readonly isIndex?: boolean }
  /** It may be a market, a price or an indicator that stands among the rules. */
  | { readonly code: "not-a-rule" }
  /** It may leave out the costs under this heading. `total` is their sum, where they could be fractions. */
  | { readonly code: "before-costs"; readonly costs: string; readonly total?: number }
  /** It was read as fractions, and nothing in the source says that it is not percent. */
  | { readonly code: "units" };

/** For an account's value that starts at `start`, and whose source may not list the money paid in. */
export function suspectDeposits(start: number): Suspicion {
  return start === 1 || start === 100 ? { code: "deposits", isIndex: true } : { code: "deposits" };
}
