import { once } from "node:events";
import { InputError } from "@luckcheck/core";
import spawn from "cross-spawn";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs the optimizer without a shell, and throws unless it ran to its end and succeeded. */
export async function execute(
  [program, ...args]: readonly string[],
  { keepsStdout, env }: { keepsStdout: boolean; env?: NodeJS.ProcessEnv },
): Promise<void> {
  let interruption: NodeJS.Signals | undefined;
  const forward = (signal: NodeJS.Signals): void => {
    interruption = signal;
    // Windows tells every process of the console, and `kill` there would end it with no chance to tidy up.
    if (process.platform !== "win32") child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, forward);
  // The queue's address holds its password.
  const { LUCKCHECK_QUEUE, ...inherited } = process.env;
  const child = spawn(program, args, {
    env: { ...inherited, ...env },
    stdio: ["inherit", keepsStdout ? "inherit" : 2, "inherit"],
  });
  const [code, signal] = await once(child, "exit")
    .catch((error) => {
      throw new InputError(`The optimizer could not be started (${error.message}).`, {
        fix: "Give the program and its arguments as separate words.",
      });
    })
    .finally(() => {
      for (const signal of SIGNALS) process.off(signal, forward);
    });
  // An optimizer that stops politely still leaves only a part of its trials.
  const stop = interruption ?? signal;
  if (stop || code !== 0) {
    throw new InputError(
      `The optimizer ${stop ? `was stopped by ${stop}` : `exited with code ${code}`}, so nothing was judged.`,
      { fix: "Run it again, and let it finish with exit code 0." },
    );
  }
}
