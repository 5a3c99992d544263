import type { Finding } from "../../4-trials/finding.ts";
import type { Format } from "../format.ts";

/** Trials that a plugin took from a backtester's own objects. */
export const collected: Format = {
  id: "collected",
  recognises: ({ decoded }) => decoded?.trials !== undefined,
  async *read({ decoded: { trials = [], search = {} } = {} }): AsyncGenerator<Finding> {
    yield { search };
    for (const trial of trials) yield { trial };
  },
};
