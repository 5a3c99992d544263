import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { DEFAULT_LEDGER } from "../config/load.ts";
import { shellLine } from "../terminal/dialect.ts";
import { findUp } from "./project.ts";

const INSTALLS = {
  "pnpm-lock.yaml": "corepack enable && pnpm install --frozen-lockfile",
  "yarn.lock": "corepack enable && yarn install",
  "package-lock.json": "npm ci",
};
const PYTHON_INSTALLS = {
  "requirements.txt": "pip install -r requirements.txt",
  "pyproject.toml": "pip install .",
};

/**
 * A GitHub workflow for the project in the working directory, which is `folder` in its repository. Without an
 * optimizer, it checks committed results.
 */
export function workflowFor(optimizer: readonly string[], name: string, folder: string): string {
  const pick = (choices: Record<string, string>, place: string): string | undefined =>
    Object.entries(choices).find(([file]) => existsSync(join(place, file)))?.[1];
  // A workspace keeps its lockfile further up.
  const locks = findUp([...Object.keys(INSTALLS), ".git"]) ?? ".";
  const install = pick(INSTALLS, locks) ?? "npm install";
  const python = pick(PYTHON_INSTALLS, ".");
  const pythonSteps = `
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: ${python}`;
  const defaults = `
    defaults:
      run:
        working-directory: ${JSON.stringify(folder)}`;
  const cache = `
        with:
          path: ${JSON.stringify(posix.join(folder, DEFAULT_LEDGER))}
          key: ${name}/\${{ github.run_id }}-\${{ github.run_attempt }}`;
  const flags = '--github --markdown "$RUNNER_TEMP/luckcheck.md"';
  const gate = optimizer.length > 0 ? `run ${flags} -- ${shellLine(optimizer)}` : `check ${flags}`;
  return `name: ${name}

on: [pull_request, workflow_dispatch]

permissions:
  contents: read
  pull-requests: write

# One run of a branch at a time, so that each starts from the ledger that the last one left.
concurrency: ${name}-\${{ github.ref }}

jobs:
  luckcheck:
    runs-on: ubuntu-latest${folder && defaults}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: ledger
        uses: actions/cache/restore@v5${cache}
          restore-keys: ${name}/
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: ${install}${python ? pythonSteps : ""}
      - name: Gate
        run: |
          npx --no-install luckcheck ${gate.replaceAll("\n", "\n          ")}
      - name: Keep the ledger, above all after a fail
        # A ledger that was never restored would hide the cached one.
        if: always() && steps.ledger.outcome == 'success'
        uses: actions/cache/save@v5${cache}
      - name: Comment
        if: \${{ !cancelled() }}
        continue-on-error: true
        run: npx --no-install luckcheck comment "$RUNNER_TEMP/luckcheck.md" --key ${name}
        env:
          GITHUB_TOKEN: \${{ github.token }}
`;
}
