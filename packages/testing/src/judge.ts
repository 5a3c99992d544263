import { type AnyUniverse, type CheckOptions, type CheckResult, check } from "@luckcheck/core";
import { openLedger, type Store } from "@luckcheck/ledger";

export interface GateOptions extends CheckOptions {
  /** A folder that remembers every attempt, so that retrying cannot buy a pass. */
  readonly ledger?: string | Store | false;
}

export function judge(universe: AnyUniverse, { ledger, ...options }: GateOptions = {}): Promise<CheckResult> {
  return ledger ? openLedger(ledger).check(universe, options) : check(universe, options);
}
