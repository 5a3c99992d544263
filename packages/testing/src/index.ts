export {
  type AdapterUnderTest,
  type Scenario,
  type ScriptedBar,
  type ScriptedRule,
  testAdapter,
} from "./conformance.ts";
export { gate } from "./gate.ts";
export type { GateOptions } from "./judge.ts";
export { matchers, type SignificanceMatchers } from "./matchers.ts";
