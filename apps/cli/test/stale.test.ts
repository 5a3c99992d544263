import { copyFileSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cli, project, write } from "./cli.ts";
import { csv, series } from "./tables.ts";

const read = (path) => readFileSync(path, "utf8");
const edge = csv({ edge: series("edge", 5.5), other: series("other") });
const OUTPUTS = "--markdown r.md --junit=r.xml --html out/r.html";
const reports = () => ["r.md", "r.xml", "out/r.html"].map(read);

async function pass() {
  project({ "returns.csv": edge });
  expect((await cli(`check returns.csv --benchmark cash ${OUTPUTS}`)).code).toBe(0);
  expect(reports()).toEqual(Array(3).fill(expect.stringMatching(/Pass|PASS/)));
}

it.each(["absent.csv", "returns.csv --alpah 0.1", "returns.csv --alpha x", "returns.csv --json --github"])(
  "check %s leaves no earlier pass",
  async (args) => {
    await pass();
    expect((await cli(`check ${args} ${OUTPUTS}`)).code).toBe(2);
    expect(reports()).toEqual(Array(3).fill(expect.stringMatching(/no verdict|Could not run|errors="1"/)));
    expect(reports().join()).not.toMatch(/Pass|PASS/);
  },
);

it("the pass is gone before the optimizer starts, and the reports are not taken for its trials", async () => {
  await pass();
  const script = `fs.writeFileSync("seen", ["r.md", "r.xml", "out/r.html"].map((path) => fs.readFileSync(path)).join());
    fs.copyFileSync("returns.csv", "new.csv")`;
  const args = `run --benchmark cash ${OUTPUTS} --`.split(" ");
  expect((await cli([...args, process.execPath, "-e", script])).code).toBe(0);
  expect(read("seen").match(/Pass|PASS|There is no verdict/g)).toEqual(Array(3).fill("There is no verdict"));
});

it("each gate's page is cleared, even when the config breaks, and a copy that the user kept is not", async () => {
  const gate = { inputs: "returns.csv", benchmark: "cash" };
  project({ "returns.csv": edge, "luckcheck.config.json": JSON.stringify({ gates: { a: gate, b: gate } }) });
  expect((await cli("check --html r.html")).code).toBe(0);
  copyFileSync("r-a.html", "r-june.html");
  write({ "luckcheck.config.json": "{" });
  expect((await cli("check --html r.html")).code).toBe(2);
  expect(["r-a.html", "r-b.html", "r-june.html"].map((page) => read(page).includes("Pass"))).toEqual([
    false,
    false,
    true,
  ]);
});

it("help, the optimizer's own flags and an input named as a report lose nothing", async () => {
  await pass();
  const before = reports();
  await cli(`check --help ${OUTPUTS}`);
  await cli(`run -- ./absent ${OUTPUTS}`);
  write({ "luckcheck.config.json": '{"gates":{"a":{"inputs":"returns.csv"}}}' });
  expect((await cli("check --html returns.csv")).code).toBe(2);
  expect([...reports(), read("returns.csv")]).toEqual([...before, edge]);
});
