// The worker. It does one task at a time, and the page cancels a task by ending the worker.
import { diagnose } from "@luckcheck/core";
import { renderHtml } from "@luckcheck/report";
import type { Job, Progress, Reply, Tasks } from "../job.ts";
import { commandFor } from "./command.ts";
import { type Evaluation, evaluate } from "./evaluate.ts";
import { EXAMPLES } from "./examples.ts";
import { judgedIn, refusalOf } from "./outcome.ts";

/** The page asks for a report only of the job that it shows, which is the last unless the worker is new. */
let last: Evaluation | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

function tell(progress: Progress): void {
  reply({ progress });
}

const tasks: Tasks = {
  async check(job: Job) {
    try {
      last = undefined;
      last = await evaluate(job, tell);
      return judgedIn(last, commandFor(job, last.universe));
    } catch (error) {
      return { refusal: refusalOf(error) };
    }
  },
  async report(job: Job) {
    const { universe, result, options } = last ?? (await evaluate(job, tell));
    tell({ label: "Drawing the report" });
    const diagnostics = await diagnose(universe, result, { ...options, onProgress: undefined });
    const [{ sources }, { benchmark }] = [universe, options];
    return renderHtml({
      result,
      universe,
      diagnostics,
      benchmark,
      sources,
      command: commandFor(job, universe),
    });
  },
  example: async (name) => EXAMPLES[name](),
};

addEventListener("message", async ({ data }: MessageEvent<[keyof Tasks, never]>) => {
  try {
    reply({ value: await tasks[data[0]](data[1]) });
  } catch (error) {
    reply({ fault: String(error) });
  }
});
reply({ value: "ready" });
