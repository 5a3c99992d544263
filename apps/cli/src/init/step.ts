import { fromRoot } from "./places.ts";

/** A step of a GitHub workflow. */
export interface Step {
  readonly name?: string;
  readonly id?: string;
  readonly if?: string;
  readonly "continue-on-error"?: boolean;
  readonly uses?: string;
  readonly with?: Readonly<Record<string, string | number | boolean>>;
  readonly "working-directory"?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly run?: string;
}

/** Runs lines of bash in a folder, given from the working directory. */
export function runIn(folder: string, name: string, lines: readonly string[]): Step {
  return { name, "working-directory": folder === "." ? undefined : fromRoot(folder), run: lines.join("\n") };
}

/** The line that lets later steps find the programs in a folder. */
export function addToPath(folder: string): string {
  return `echo "${folder}" >> "$GITHUB_PATH"`;
}

/** An expression that GitHub fills in. */
export function expression(text: string): string {
  return `\${{ ${text} }}`;
}
