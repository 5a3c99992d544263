import { stringify } from "yaml";
import { shellLine } from "../terminal/dialect.ts";
import type { Engine } from "./engine.ts";
import { memoryOf } from "./memory.ts";
import { fromRoot } from "./places.ts";
import { pythonSteps } from "./python.ts";
import { expression, type Step } from "./step.ts";

const JOB = "luckcheck";
const SUMMARY = '"$RUNNER_TEMP/luckcheck.md"';

export interface Setup {
  /** Of the workflow. Each gated folder of a repository has its own. */
  readonly name: string;
  /** Without one, committed results are checked. */
  readonly optimizer: readonly string[];
  /** More flags of `run`. */
  readonly flags: readonly string[];
  readonly engine: Engine;
  /** The ledger's folder, if the config keeps one. */
  readonly ledger?: string;
}

/** luckcheck's arguments for this optimizer. */
export function gateLine(optimizer: readonly string[], flags: readonly string[] = []): string {
  const words = optimizer.length > 0 ? ["run", ...flags, "--", shellLine(optimizer)] : ["check", ...flags];
  return words.join(" ");
}

/** A GitHub workflow for the project in the working directory. */
export function workflowFor(setup: Setup): string {
  const { name, optimizer, engine, ledger } = setup;
  const memory = ledger ? memoryOf(ledger, `${name}-ledger`, JOB) : undefined;
  const steps: Step[] = [
    { uses: "actions/checkout@v7", with: { "persist-credentials": false } },
    ...(memory?.before ?? []),
    // Python comes first: a build would take node_modules for one of its packages.
    ...pythonSteps(optimizer, engine.isWheel === true),
    ...engine.steps,
    gateStep(setup),
    ...(memory?.after ?? []),
    commentStep(setup),
  ];
  const job = {
    "runs-on": "ubuntu-latest",
    permissions: { contents: "read", "pull-requests": "write" },
    defaults: { run: { shell: "bash", "working-directory": fromRoot(".") } },
    steps,
  };
  const workflow = {
    name,
    on: ["pull_request", "workflow_dispatch"],
    // One run of a branch at a time, so that each starts from the ledger that the last one left.
    concurrency: `${name}-${expression("github.ref")}`,
    jobs: { [JOB]: job, ...memory?.jobs },
  };
  return stringify(workflow, { lineWidth: 0, aliasDuplicateObjects: false });
}

function gateStep({ optimizer, flags, engine }: Setup): Step {
  const line = gateLine(optimizer, [...flags, "--github", "--markdown", SUMMARY]);
  // GitHub would fill in what looks like an expression among the user's words.
  const run = `${engine.command} ${line.replaceAll("${{", expression("'${{'"))}`;
  return { name: "Gate", id: "gate", run };
}

function commentStep({ name, engine }: Setup): Step {
  return {
    name: "Comment",
    // After a cancelled run too, which must not leave an earlier pass on show.
    if: "always()",
    "continue-on-error": true,
    env: { GITHUB_TOKEN: expression("github.token") },
    run: `${engine.command} comment ${SUMMARY} --key ${name}`,
  };
}
