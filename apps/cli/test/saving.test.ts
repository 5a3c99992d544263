import { linkSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { folderStore } from "@luckcheck/ledger";
import * as atomically from "atomically";
import { expect, it, vi } from "vitest";
import { cli, project } from "./cli.ts";
import { config, csv, noise } from "./tables.ts";

vi.mock("atomically", { spy: true });

const unfinished = (folder) => readdirSync(folder).filter((name) => name.includes(".tmp-"));

it("clears what a killed job left in the ledger", async () => {
  project({
    "luckcheck.config.json": config(),
    "returns.csv": csv(noise(1)),
    ".luckcheck/main/0a.returns.gz.tmp-1234567890abcdef": "half",
  });
  expect((await cli("check")).code).toBe(1);
  expect(unfinished(".luckcheck/main")).toEqual([]);
});

it("writes again what a parallel job cleared", async () => {
  project();
  const { writeFile } = await vi.importActual("atomically");
  vi.mocked(atomically.writeFile).mockImplementationOnce((path, data) =>
    writeFile(path, data, { tmpCreated: rmSync }),
  );
  const store = folderStore("ledger");
  expect(String(store.read(await store.add(Buffer.from("whole"), "txt")))).toBe("whole");
});

it("does not write over an input that has another name", async () => {
  project({ "returns.csv": csv(noise(1)) });
  linkSync("returns.csv", "same.csv");
  for (const args of ["check returns.csv --markdown same.csv", "convert returns.csv --out same.csv"])
    expect((await cli(args)).stderr).toContain("would be overwritten");
  expect(readFileSync("returns.csv", "utf8")).toBe(csv(noise(1)));
});
