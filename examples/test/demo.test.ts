import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const DEMO = ["--import", "tsx", "examples/demo/main.ts"];
const cwd = fileURLToPath(new URL("../..", import.meta.url));

test("the demo fails a tempting winner, passes a planted edge and writes a report", () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, DEMO, { cwd, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  // The index closed at 1,455.22 on the first day and at 2,874.56 on the last.
  const [, winner] = /into \$([\d.]+), and the index into \$1\.98/.exec(stdout);
  expect(Number(winner)).toBeGreaterThan(1.98);
  expect(stdout).toMatch(/FAIL.*Best rule +sma \d+\/\d+.*PASS.*Best rule +sma/s);

  const [, page] = /with charts: (.+report\.html)/.exec(stdout);
  expect(readFileSync(page, "utf8")).toMatch(/<title>Fail: Moving averages /);
  rmSync(dirname(page), { recursive: true });
});

test("the demo ends quietly when its reader stops early", async () => {
  const scratch = mkdtempSync(join(tmpdir(), "luckcheck-demo-"));
  const demo = spawn(process.execPath, DEMO, {
    cwd,
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch },
  });
  demo.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(demo.stderr), once(demo, "close")]);
  rmSync(scratch, { recursive: true });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
