import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRandom, fromBars, MS_PER_DAY } from "@luckcheck/core";
import { onTestFinished, vi } from "vitest";

export function market({
  bars = 200,
  seed = 1,
  carry = 0,
  size = (_bar) => 0.01,
  time = (bar) => bar * MS_PER_DAY,
  symbol = undefined,
} = {}) {
  const random = createRandom("market", seed);
  let [close, move] = [100, 0];
  const list = Array.from({ length: bars }, (_, bar) => {
    move = carry * move + size(bar) * random.normal();
    const open = close * Math.exp(move * random.uniform());
    close *= Math.exp(move);
    const high = Math.max(open, close) * (1 + 0.005 * random.below(2));
    const low = Math.min(open, close) * (1 - 0.005 * random.below(2));
    return { time: Date.UTC(2020, 0) + time(bar), open, high, low, close, volume: 1 + random.below(999) };
  });
  return fromBars(list, { symbol });
}

export const moves = ({ close }) =>
  Array.from(close.subarray(1), (price, bar) => Math.log(price / close[bar]));

export const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url));

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "rerun-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name) => join(folder, name);
}

/** Moves into a new project holding `files`, with a temporary folder of its own beside it, until the test ends. */
export function enter(files = {}) {
  const before = process.cwd();
  const root = realpathSync(scratch()(""));
  for (const [path, text] of Object.entries({ ...files, "../tmp/.keep": "", ".keep": "" })) {
    mkdirSync(dirname(join(root, "project", path)), { recursive: true });
    writeFileSync(join(root, "project", path), text);
  }
  process.chdir(join(root, "project"));
  vi.stubEnv("TMPDIR", join(root, "tmp"));
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
  });
  return join(root, "project");
}

/** The text of every file under `folder`. */
export const contents = (folder = ".") =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile() && !path.endsWith(".keep"))
      .map((path) => [path, readFileSync(join(folder, path), "utf8")]),
  );
