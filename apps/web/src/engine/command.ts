import type { FileUniverse } from "@luckcheck/adapter-files";
import { asFlag, shellLine } from "@luckcheck/cli/dialect";
import type { Setting } from "@luckcheck/core";
import { isUploads, type Job, rootsOf } from "../job.ts";

/** The command that gives the same verdict, in the folder that the files came from. */
export function commandFor({ inputs, answers }: Job, { sources }: FileUniverse): string {
  // A side file is skipped among several that are dropped, but refused when a command names it.
  const read = new Set(sources.map(({ path }) => path));
  const roots = rootsOf(inputs.filter(({ path }) => path.includes("/") || read.has(path)));
  const flags = Object.entries(answers).flatMap(([option, answer]) => {
    const values = isUploads(answer) ? [patternFor(rootsOf(answer))] : [answer ?? []].flat();
    return values.map((value) => asFlag({ option, value } as Setting));
  });
  return [shellLine(["luckcheck", "check", ...roots.map(asPath)]), ...flags].join(" ");
}

function patternFor(names: readonly string[]): string {
  if (names.length === 1) return asPath(names[0]);
  return `{${names.map((name) => name.replace(/[,{}()[\]*?!]/g, "\\$&")).join(",")}}`;
}

/** A name must not pass for a flag. */
function asPath(name: string): string {
  return name.startsWith("-") ? `./${name}` : name;
}
