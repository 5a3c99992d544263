import type { FileUniverse } from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import { describeFault, EXIT, type ExitCode, messageOf } from "../exit.ts";
import { refuseOverwrite } from "../terminal/files.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { evaluate, type Rerunner } from "./evaluate.ts";
import { type Outcome, worstOf } from "./outcome.ts";
import { type OutputFlags, outputPaths, publish } from "./output.ts";
import { type Plan, type PlanFlags, planGates } from "./plan.ts";

export type GateFlags = PlanFlags & OutputFlags;

/** Where a command's trials come from. */
export interface Supplier {
  readonly inputs: readonly string[];
  /** Whether it keeps a ledger even without a config. */
  readonly alwaysRecords: boolean;
  /** Called once. Returns the way to read each gate's trials. */
  prepare(plans: readonly Plan[]): Promise<(plan: Plan) => Promise<FileUniverse>>;
  readonly rerun?: Rerunner;
}

/** Plan, read, judge, publish. What cannot run is published too, so that no report shows an old pass. */
export async function runGates(flags: GateFlags, supplier: Supplier, terminal: Terminal): Promise<ExitCode> {
  if (flags.github && flags.json)
    throw new InputError("--github and --json both write to stdout.", { fix: "Use one." });
  const outcomes: Outcome[] = [];
  const attempt = async (name: string, work: () => Promise<void>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      outcomes.push({ name, error: messageOf(error) });
      terminal.warn(describeFault(error, terminal.args));
    }
  };
  const protect = (inputs: readonly (string | undefined)[]): void =>
    refuseOverwrite(outputPaths(flags), inputs);
  protect([...supplier.inputs, flags.prices, flags.benchmark, flags.cashRate, flags.rerun, flags.later]);

  await attempt("luckcheck", async () => {
    const plans = await planGates(flags, supplier.inputs, supplier.alwaysRecords);
    const read = await supplier.prepare(plans);
    for (const plan of plans) {
      await attempt(plan.name, async () => {
        outcomes.push(
          await evaluate(
            plan,
            await read(plan),
            { withDiagnostics: Boolean(flags.details || flags.html), rerun: supplier.rerun },
            terminal,
          ),
        );
      });
    }
  });
  protect(
    outcomes.flatMap((outcome) => ("sources" in outcome ? outcome.sources.map(({ path }) => path) : [])),
  );
  await publish(outcomes, flags, terminal);
  return EXIT[worstOf(outcomes)];
}
