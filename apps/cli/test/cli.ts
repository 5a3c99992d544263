import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Writable } from "node:stream";
import { onTestFinished } from "vitest";
import { main } from "../src/main.ts";

/** A stream that keeps what is written to it in `text`. */
export function sink(extra = {}) {
  const stream = Object.assign(
    new Writable({
      write(chunk, _encoding, done) {
        stream.text += chunk;
        done();
      },
    }),
    { text: "", ...extra },
  );
  return stream;
}

/** Runs a command line in this process. A string is split at spaces. */
export async function cli(
  args: string | string[],
  { env = {}, stdout = sink(), stderr = sink(), stdin = undefined } = {},
) {
  const argv = ["node", "luckcheck", ...(typeof args === "string" ? args.split(" ").filter(Boolean) : args)];
  const code = await main({ argv, env, stdin, stdout, stderr });
  return {
    code,
    stdout: stdout.text,
    stderr: stderr.text,
    get json() {
      return JSON.parse(stdout.text);
    },
  };
}

/** Moves into a new folder holding `files`, until the test ends. */
export function project(files: Record<string, string> = {}) {
  const before = process.cwd();
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "luckcheck-")));
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true, force: true });
  });
  write(files);
  return folder;
}

export function write(files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
