/**
 * What a reader could not rule out about one series. It removes nothing and decides nothing: the gate weighs it
 * if that series is the one judged.
 */
export type Suspicion =
  /** It is an account's value, and money paid in would look like profit. */
  | { readonly code: "deposits" }
  /** It may be a market or a benchmark that stands among the rules for comparison. */
  | { readonly code: "not-a-rule" }
  /** It may leave out the costs that the source lists under this heading. */
  | { readonly code: "before-costs"; readonly costs: string }
  /** It was read as fractions, and nothing in the source says that it is not percent. */
  | { readonly code: "units" };
