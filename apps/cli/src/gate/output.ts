import { format, parse } from "node:path";
import { renderHtml, renderJUnit, renderMarkdown, renderText } from "@luckcheck/report";
import type { Command } from "commander";
import { flagOf, shellLine } from "../terminal/dialect.ts";
import { saveFile } from "../terminal/files.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Evaluation } from "./evaluate.ts";
import { type Outcome, worstOf } from "./outcome.ts";
import { signature } from "./stale.ts";

/** A file for all the gates, or one for each that has a result. */
type FileOutput = { readonly description: string } & (
  | { all(outcomes: readonly Outcome[]): string }
  | { each(evaluation: Evaluation, page: { command: string; title?: string }): string | Promise<string> }
);

const FILES = {
  markdown: { description: "write a Markdown summary", all: renderMarkdown },
  junit: { description: "write JUnit XML", all: renderJUnit },
  saveNull: {
    description: "write the best score by luck in each resample, as CSV",
    each: ({ result }) => `${[result.luck.unit, ...result.nullDistribution].join("\n")}\n`,
  },
  html: {
    description: "write a self-contained report",
    each: (evaluation, page) =>
      renderHtml({ ...evaluation, benchmark: evaluation.options.benchmark, ...page }),
  },
} satisfies Record<string, FileOutput>;

const files = Object.entries(FILES) as [keyof typeof FILES, FileOutput][];

export type OutputFlags = Readonly<
  Partial<Record<keyof typeof FILES | "title", string> & Record<"json" | "details" | "github", boolean>>
>;

export function addOutputFlags(command: Command): Command {
  command
    .optionsGroup("Output:")
    .option("--json", "print the result as JSON")
    .option("--details", "print everything, with slower second opinions")
    .option("--github", "add GitHub Actions annotations, outputs and a job summary");
  for (const [name, { description }] of files) command.option(`${flagOf(name)} <file>`, description);
  return command.option("--title <text>", "the title of the HTML report");
}

export function outputPaths(flags: OutputFlags): (string | undefined)[] {
  return files.map(([name]) => flags[name]);
}

export async function publish(
  outcomes: readonly Outcome[],
  flags: OutputFlags,
  terminal: Terminal,
): Promise<void> {
  const evaluations = outcomes.filter((outcome) => "result" in outcome);
  const isAlone = outcomes.length === 1;
  const toJson = ({ result, sources, diagnostics }: Evaluation): object => ({
    ...result,
    sources,
    diagnostics: flags.details ? diagnostics : undefined,
  });
  if (flags.json && !isAlone) {
    const gates = outcomes.map((gate) =>
      "error" in gate ? gate : { name: gate.name, result: toJson(gate) },
    );
    terminal.printJson({ version: 1, verdict: worstOf(outcomes), gates });
  }
  for (const evaluation of evaluations) {
    const { name, result, diagnostics } = evaluation;
    if (!flags.json) {
      const text = renderText(result, {
        color: terminal.color,
        diagnostics: flags.details ? diagnostics : undefined,
      });
      terminal.print(isAlone ? text : `Gate ${name}\n${text}\n\n`);
    } else if (isAlone) terminal.printJson(toJson(evaluation));
  }

  const command = shellLine(["luckcheck", ...terminal.args]);
  for (const [name, output] of files) {
    const path = flags[name];
    if (!path) continue;
    if ("all" in output) saveFile(path, output.all(outcomes));
    else
      for (const evaluation of evaluations) {
        const own = format({ ...parse(path), base: "", name: `${parse(path).name}-${evaluation.name}` });
        const text = await output.each(evaluation, { command, title: flags.title });
        if (isAlone) saveFile(path, text);
        else saveFile(own, name === "html" ? text + signature(own) : text);
      }
  }
  if (flags.github) (await import("../github/workflow.ts")).reportToWorkflow(outcomes, terminal);
}
