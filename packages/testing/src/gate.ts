import { type AnyUniverse, type CheckResult, InputError } from "@luckcheck/core";
import { renderText } from "@luckcheck/report";
import { type GateOptions, judge } from "./judge.ts";

/** Node ends a script that throws with exit code 1, which would read as a fail. */
function couldNotRun(): void {
  process.exitCode = 2;
  process.once("exit", () => {
    process.exitCode = 2;
  });
}

// In `gate(fromReturns(...))`, bad input throws before the gate is called.
process.on("uncaughtExceptionMonitor", (error) => error instanceof InputError && couldNotRun());

/** Ends a script as `luckcheck check` does: prints the verdict, and exits 1 (fail), 2 (could not run) or 3. */
export async function gate(
  universe: AnyUniverse | Promise<AnyUniverse>,
  options?: GateOptions,
): Promise<CheckResult> {
  try {
    const result = await judge(await universe, options);
    console.log(renderText(result, { color: process.stdout.hasColors?.() }));
    if (result.verdict !== "pass") process.exitCode ||= result.verdict === "fail" ? 1 : 3;
    return result;
  } catch (error) {
    couldNotRun();
    throw error;
  }
}
