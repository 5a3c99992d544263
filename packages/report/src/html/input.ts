import type { AnyUniverse, CheckOptions, CheckResult, Diagnostics } from "@luckcheck/core";

/** A file that the universe was read from. */
export interface Source {
  readonly path: string;
  readonly format: string;
  readonly sha256: string;
}

export interface HtmlInput {
  readonly result: CheckResult;
  /** The universe that was checked. */
  readonly universe: AnyUniverse;
  /** Heads the page. Default: the name of the one source, or of the rule. */
  readonly title?: string;
  readonly diagnostics?: Diagnostics;
  /** The `benchmark` that `check` was given, so that a rate or a series can be drawn. */
  readonly benchmark?: CheckOptions["benchmark"];
  /** The command that reproduces the result. */
  readonly command?: string;
  readonly sources?: readonly Source[];
}
