import type { InputError } from "@luckcheck/core";
import { printable } from "@luckcheck/report";
import { asFlag } from "./terminal/dialect.ts";
import { describeQuestion } from "./terminal/question.ts";

/** The exit code of each verdict, and of a command that could not run. */
export const EXIT = { pass: 0, fail: 1, error: 2, inconclusive: 3 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Does the work once the command line is parsed, reading `command.args` and `command.opts()`. */
export type Action = () => Promise<ExitCode>;

/** True of bad input, and of the system's refusals, such as a full disk. Anything else is our own fault. */
function isExpected(error: unknown): error is Error {
  // By name, so that `--help` need not load the core.
  return error instanceof Error && (error.name === "InputError" || "syscall" in error);
}

export function messageOf(error: unknown): string {
  if (!isExpected(error)) return String(error);
  return (error as Partial<InputError>).describe?.(asFlag) ?? error.message;
}

export function describeFault(error: unknown, args: readonly string[] = []): string {
  if (isExpected(error))
    return `luckcheck: ${messageOf(error).split("\n").map(printable).join("\n│ ")}\n${describeQuestion(error, args)}`;
  // Node reserves some 10 GB of addresses for each WebAssembly memory, which `ulimit -v` counts.
  if (error instanceof RangeError && /allocat/.test(error.message))
    return `luckcheck: The system refused it memory (${error.message}). Raise the limit or, under ulimit -v, set NODE_OPTIONS=--disable-wasm-trap-handler.\n`;
  const detail = error instanceof Error ? error.stack : String(error);
  return `luckcheck: This is a fault in luckcheck, not a verdict. Please report it.\n${detail}\n`;
}
