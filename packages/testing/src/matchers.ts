import type { AnyUniverse } from "@luckcheck/core";
import { renderText } from "@luckcheck/report";
import { type GateOptions, judge } from "./judge.ts";

export interface SignificanceMatchers {
  /** Holds when `check` passes the universe. An inconclusive verdict does not count. Must be awaited. */
  toBeSignificant(options?: GateOptions): Promise<void>;
}

declare global {
  // vitest's assertions extend this interface too.
  namespace jest {
    // biome-ignore lint/complexity/noBannedTypes: the parameters must repeat those of jest's declaration.
    interface Matchers<R, T = {}> extends SignificanceMatchers {}
  }
}

/** For `expect.extend`, in vitest or jest. */
export const matchers = {
  async toBeSignificant(
    universe: AnyUniverse | Promise<AnyUniverse>,
    options?: GateOptions,
  ): Promise<{ pass: boolean; message(): string }> {
    const result = await judge(await universe, options);
    return { pass: result.verdict === "pass", message: () => renderText(result) };
  },
};
