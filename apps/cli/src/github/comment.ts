import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { InputError } from "@luckcheck/core";
import { shorten } from "./markdown.ts";

const PAGE = 100;
/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST_BODY = 60_000;
const TIMEOUT_MS = 30_000;

interface Comment {
  readonly id: number;
  readonly body?: string;
  readonly user?: { readonly login: string; readonly type: string };
}

/** Creates or updates the comment marked `key` on this run's pull request. False when the run has none. */
export async function upsertComment(markdown: string, key: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const [eventPath, api, repository, token] = ["EVENT_PATH", "API_URL", "REPOSITORY", "TOKEN"].map((name) => {
    const value = env[`GITHUB_${name}`]?.trim();
    if (value) return value;
    throw new InputError(`GITHUB_${name} is not set.`, { fix: "Run this in GitHub Actions, with a token." });
  });
  const { number, head } = JSON.parse(readFileSync(eventPath, "utf8")).pull_request ?? {};
  if (!number) return false;

  const request = async (method: string, path: string, body?: object): Promise<unknown> => {
    const response = await fetch(`${api}${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, accept: "application/vnd.github+json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error) => {
      throw new InputError(`GitHub could not be reached (${error.cause?.code ?? error.name}).`, {
        fix: "Try again later.",
      });
    });
    if (response.ok) return response.json();
    throw new InputError(`GitHub answered ${response.status} to the comment.`, {
      fix:
        response.status >= 500 || response.status === 429
          ? "Try again later."
          : "The token needs `pull-requests: write`, which pull requests from forks do not get.",
    });
  };
  const issues = `/repos/${repository}/issues`;
  // A key may hold a command line, and that a secret.
  const marker = `<!-- luckcheck ${createHash("sha256").update(key).digest("hex").slice(0, 16)} -->`;
  // A later run may die before it can comment, and this verdict must not pass for that run's.
  const commit = head?.sha ? `\nThis is about commit ${head.sha}.\n` : "";
  const body = `${marker}\n${shorten(markdown, LONGEST_BODY)}${commit}`;
  // A personal token comments as its owner. A workflow's own token is no user, and comments as a bot.
  const self = (await request("GET", "/user").catch(() => undefined)) as Comment["user"];
  const isOurs = ({ body, user }: Comment): boolean =>
    body?.startsWith(marker) === true && (self ? user?.login === self.login : user?.type === "Bot");
  for (let page = 1; ; page++) {
    const comments = (await request(
      "GET",
      `${issues}/${number}/comments?per_page=${PAGE}&page=${page}`,
    )) as Comment[];
    const ours = comments.find(isOurs);
    if (!ours && comments.length === PAGE) continue;
    if (ours) await request("PATCH", `${issues}/comments/${ours.id}`, { body });
    else await request("POST", `${issues}/${number}/comments`, { body });
    return true;
  }
}
