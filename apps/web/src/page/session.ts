import { useRef, useState } from "preact/hooks";
import type { ExampleName, Job, Outcome, Progress } from "../job.ts";
import type { Engine } from "./engine.ts";

/** A job with its outcome. The two change together, so that no verdict stands beside answers that it did not see. */
export interface Shown {
  readonly job: Job;
  readonly outcome: Outcome;
  readonly before?: Job;
}

export interface Session {
  readonly shown?: Shown;
  /** Present while the engine works. */
  readonly progress?: Progress;
  /** Without files, it starts over. */
  check(job: Job): void;
  tryExample(name: ExampleName): void;
  /** The full report of what is shown; nothing, if it was cancelled. */
  report(): Promise<string | undefined>;
  /** Leaves what is shown as it is. */
  cancel(): void;
}

export function useSession(engine: Engine): Session {
  const [shown, setShown] = useState<Shown>();
  const [progress, setProgress] = useState<Progress>();
  const reports = useRef(new WeakMap<Job, string>());

  async function working<Value>(job: Job, task: Promise<Value | undefined>): Promise<Value | undefined> {
    setProgress({ label: "Starting" });
    try {
      const value = await task;
      if (value !== undefined) setProgress(undefined);
      return value;
    } catch (fault) {
      setProgress(undefined);
      setShown({ job, outcome: { refusal: describeFault(fault) }, before: shown?.job });
      return undefined;
    }
  }

  function cancel(): void {
    engine.cancel();
    setProgress(undefined);
  }

  async function check(job: Job): Promise<void> {
    if (job.inputs.length === 0) {
      cancel();
      return setShown(undefined);
    }
    const outcome = await working(job, engine.run("check", job, setProgress));
    if (outcome) setShown({ job, outcome, before: job === shown?.before ? undefined : shown?.job });
  }

  async function tryExample(name: ExampleName): Promise<void> {
    const job = await working({ inputs: [], answers: {} }, engine.run("example", name));
    if (job) await check(job);
  }

  async function report(): Promise<string | undefined> {
    if (!shown) return undefined;
    const { job } = shown;
    const html = reports.current.get(job) ?? (await working(job, engine.run("report", job, setProgress)));
    if (html) reports.current.set(job, html);
    return html;
  }

  return { shown, progress, check, tryExample, report, cancel };
}

function describeFault(fault: unknown): { message: string; fix: string } {
  return /allocat|memory/i.test(String(fault))
    ? { message: "The browser ran out of memory.", fix: "Close other tabs, or use the command-line tool." }
    : {
        message: `This is a fault in luckcheck, not a verdict (${fault}).`,
        fix: "Try an up-to-date browser. If it happens there too, please report it.",
      };
}
