// A stand-in for GitHub on 127.0.0.1: a private repository, its comments, and a runner for workflows and actions.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parse } from "yaml";

/** This machine's settings, less those that npm, vitest or a real runner added. */
const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(HOME|LANG|TMPDIR|npm_config_registry|\w*(CERT|CA_BUNDLE|PROXY)\w*)$/i.test(name),
  ),
);
const PATH = [
  dirname(process.execPath),
  ...process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules")),
];

export async function bash(script, cwd, env) {
  const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", `exec 2>&1\n${script}`], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [log, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  return { code, log };
}

export async function startGitHub() {
  const home = mkdtempSync(join(tmpdir(), "luckcheck-github-"));
  const folder = () => mkdtempSync(join(home, "x"));
  const comments = [];
  const caches = new Map();
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    const body = await buffer(request);
    if (url.pathname.startsWith("/team/")) return serveGit(home, url, request, body, response);
    if (url.pathname === "/user") return response.writeHead(403).end();
    if (request.method === "GET") return response.end(JSON.stringify(comments));
    const id = request.method === "POST" ? comments.length : Number(url.pathname.split("/").at(-1));
    comments[id] = { id, user: { type: "Bot" }, ...JSON.parse(body) };
    return response.end("{}");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    rmSync(home, { recursive: true, force: true });
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const repository = join(home, "team/bot");

  /** The environment of a new machine, whose global packages go into a folder of its own. */
  const machine = (prefix = folder()) => ({
    ...INHERITED,
    PATH: [join(prefix, "bin"), ...PATH].join(delimiter),
    ...{ npm_config_prefix: prefix, npm_config_prefer_offline: "true", npm_config_audit: "false" },
    ...{ npm_config_update_notifier: "false", npm_config_store_dir: join(prefix, "pnpm") },
    ...{ YARN_CACHE_FOLDER: join(prefix, "yarn"), YARN_GLOBAL_FOLDER: prefix, YARN_ENABLE_TELEMETRY: "0" },
    ...{ PIP_NO_INDEX: "1", PIP_FIND_LINKS: join(home, "wheels"), PIP_DISABLE_PIP_VERSION_CHECK: "1" },
    ...{ GIT_CONFIG_GLOBAL: "/dev/null", GIT_TERMINAL_PROMPT: "0" },
  });
  await bash(`git init --quiet --bare ${repository}`, home, machine());

  let runs = 0;
  /** Runs every job of a workflow on a pull request. `branch` is what is checked out. */
  async function run(workflow, { branch = "main", isFork = false } = {}) {
    const head = { sha: "c0ffee", repo: { full_name: isFork ? "stranger/bot" : "team/bot" } };
    const event = { pull_request: { number: 1, head } };
    const github = { event, repository: "team/bot", run_id: ++runs, run_attempt: 1, workflow: "w", job: "j" };
    const artifacts = new Map();
    const jobs = {};
    for (const [name, job] of Object.entries(workflow.jobs)) {
      if (!evaluate(job.if ?? "true", { github })) continue;
      const [workspace, temp] = [folder(), folder()];
      writeFileSync(join(temp, "event.json"), JSON.stringify(event));
      const env = {
        ...machine(),
        ...{ CI: "true", RUNNER_TEMP: temp, GITHUB_WORKSPACE: workspace, GITHUB_RUN_ID: `${runs}` },
        ...{ GITHUB_SERVER_URL: origin, GITHUB_API_URL: origin, GITHUB_REPOSITORY: "team/bot" },
        ...{ GITHUB_EVENT_PATH: join(temp, "event.json"), GITHUB_STEP_SUMMARY: join(temp, "summary") },
      };
      const token = job.permissions.contents === "write" && !isFork ? "may-write" : "may-read";
      const copy = (from, to) => existsSync(from) && cpSync(from, to, { recursive: true });
      const keep = (path, kept = join(folder(), "kept")) => {
        copy(join(workspace, path), kept);
        return kept;
      };
      const actions = {
        "actions/checkout": () => `git clone --quiet --depth 1 --branch ${branch} file://${repository} .`,
        "actions/setup-node": () => "",
        "actions/setup-python": () => PYTHON,
        "mamba-org/setup-micromamba": () => "",
        // A cache is its pull request's alone.
        "actions/cache/save": ({ path }) => void caches.set(branch, keep(path)),
        "actions/cache/restore": ({ path }) => void copy(caches.get(branch) ?? "", join(workspace, path)),
        "actions/upload-artifact": ({ name, path, "include-hidden-files": withHidden }) =>
          void (withHidden && artifacts.set(name, keep(path))),
        "actions/download-artifact": ({ pattern, path }) => {
          for (const [name, kept] of artifacts)
            if (name.startsWith(pattern.replace(/\*$/, ""))) copy(kept, join(workspace, path));
        },
      };
      const state = {
        env,
        actions,
        workspace,
        temp,
        log: "",
        directory: job.defaults?.run["working-directory"],
      };
      const context = { github: { ...github, token }, steps: {}, matrix: null };
      const isGreen = await runSteps(job.steps, context, state);
      jobs[name] = { isGreen, log: state.log, steps: context.steps, workspace };
    }
    return jobs;
  }
  return { repository, comments, machine, run, wheels: join(home, "wheels") };
}

/** An empty Python with a pip, sooner than `venv` would install one. */
const PYTHON = `/usr/bin/python3 -m venv --without-pip --system-site-packages "$RUNNER_TEMP/python"
printf '#!/bin/sh\\nexec python -m pip "$@"' > "$RUNNER_TEMP/python/bin/pip"
chmod +x "$RUNNER_TEMP/python/bin/pip"
echo "$RUNNER_TEMP/python/bin" >> "$GITHUB_PATH"`;

async function runSteps(steps, context, state) {
  let isGreen = true;
  for (const step of steps) {
    const condition = (step.if ?? "true").replace(/^\$\{\{(.*)\}\}$/, "$1");
    const isRun = (isGreen || condition.includes("always()")) && evaluate(condition, context);
    const { isDone, outputs } = isRun ? await runStep(fill(step, context), context, state) : {};
    context.steps[step.id] = { outcome: isRun ? (isDone ? "success" : "failure") : "skipped", outputs };
    if (isRun && !isDone && !step["continue-on-error"]) isGreen = false;
  }
  return isGreen;
}

async function runStep(step, context, state) {
  if (step.uses?.startsWith("./")) return runAction(step, context, state);
  const script = step.uses ? (state.actions[step.uses.split("@")[0]](step.with) ?? "") : step.run;
  const files = Object.fromEntries(
    ["OUTPUT", "ENV", "PATH"].map((name) => [`GITHUB_${name}`, join(state.temp, name)]),
  );
  for (const path of Object.values(files)) writeFileSync(path, "");
  const directory = step.uses ? "." : (step["working-directory"] ?? state.directory ?? ".");
  const { code, log } = await bash(script, resolve(state.workspace, directory), {
    ...state.env,
    ...step.env,
    ...files,
  });
  state.log += `$ ${step.name ?? step.uses ?? step.run}\n${log}`;
  const [outputs, variables, paths] = Object.values(files).map(
    (path) => readFileSync(path, "utf8").match(/.+/g) ?? [],
  );
  const toObject = (lines) => Object.fromEntries(lines.map((line) => line.split(/=(.*)/)));
  Object.assign(state.env, toObject(variables), {
    PATH: [...paths.reverse(), state.env.PATH].join(delimiter),
  });
  return { isDone: code === 0, outputs: toObject(outputs) };
}

async function runAction(step, { github }, state) {
  const path = join(state.workspace, step.uses);
  const action = parse(readFileSync(join(path, "action.yml"), "utf8"));
  const valuesOf = (fields, key, context) =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, fill(field[key], context)]));
  const inputs = { ...valuesOf(action.inputs, "default", { github }), ...step.with };
  const context = { github: { ...github, action_path: path }, inputs, steps: {}, matrix: null };
  state.env.GITHUB_ACTION_PATH = path;
  const isDone = await runSteps(action.runs.steps, context, state);
  return { isDone, outputs: valuesOf(action.outputs, "value", context) };
}

function fill(value, context) {
  if (typeof value === "string")
    return value.replace(/\$\{\{(.*?)\}\}/gs, (_, expression) => evaluate(expression, context) ?? "");
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, fill(part, context)]));
}

/** GitHub's expressions are JavaScript, but for hyphens in names and a missing value's properties. */
function evaluate(expression, context) {
  const scope = { ...context, always: () => true, toJSON: JSON.stringify };
  const code = expression.replace(/\.([\w-]+)/g, '?.["$1"]');
  return new Function(...Object.keys(scope), `return ${code}`)(...Object.values(scope));
}

/** Git over HTTP, where a token is needed to read and a stronger one to push. */
async function serveGit(root, url, request, body, response) {
  const [, token] = atob(request.headers.authorization?.slice("Basic ".length) ?? "").split(":");
  if (!token) return response.writeHead(401, { "www-authenticate": "Basic" }).end();
  if (token !== "may-write" && request.url.includes("receive-pack")) return response.writeHead(403).end();
  const env = {
    ...{ PATH: process.env.PATH, GIT_PROJECT_ROOT: root, GIT_HTTP_EXPORT_ALL: "1", REMOTE_USER: "runner" },
    ...{ PATH_INFO: url.pathname, QUERY_STRING: url.search.slice(1), REQUEST_METHOD: request.method },
    ...{ CONTENT_TYPE: request.headers["content-type"], GIT_PROTOCOL: request.headers["git-protocol"] },
  };
  const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  backend.stdin.on("error", () => {}).end(body);
  const answer = await buffer(backend.stdout);
  const split = answer.indexOf("\r\n\r\n");
  const type = /Content-Type: (.+)/.exec(answer.subarray(0, split))?.[1];
  return response.writeHead(200, { "content-type": type }).end(answer.subarray(split + 4));
}
