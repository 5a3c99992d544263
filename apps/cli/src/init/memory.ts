// GitHub keeps each pull request's cache apart, and expires caches and artifacts. Only a branch is shared and lasts.
import { shellLine } from "../terminal/dialect.ts";
import { fromRoot } from "./places.ts";
import { expression, type Step } from "./step.ts";

/** A fork's token cannot write, and a stranger should not add to the ledger. Its attempts stay in its cache. */
const IS_FORK =
  "github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository";
const REMOTE = `remote() {
  git -c credential.helper="!f() { echo username=x-access-token; echo password=\\$GH_TOKEN; }; f" \\
    "$1" --quiet "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "\${@:2}"
}`;

/** How a workflow keeps the ledger. */
export interface Memory {
  readonly before: readonly Step[];
  readonly after: readonly Step[];
  readonly jobs: Readonly<Record<string, object>>;
}

/** Keeps the folder `ledger` on `branch`. Its files never change, so parallel runs only ever add to it. */
export function memoryOf(ledger: string, branch: string, gateJob: string): Memory {
  const path = fromRoot(ledger);
  const env = { GH_TOKEN: expression("github.token"), BRANCH: `refs/heads/${branch}` };
  const attempt = expression("github.run_attempt");
  const cache = { path, key: `${branch}/${expression("github.run_id")}-${attempt}` };
  // A ledger that was never restored would hide the one in the cache.
  const isRecalled = "always() && steps.recall.outcome == 'success'";
  const artifact = { "include-hidden-files": true, "if-no-files-found": "ignore", "retention-days": 3 };
  return {
    before: [
      { if: IS_FORK, uses: "actions/cache/restore@v5", with: { ...cache, "restore-keys": `${branch}/` } },
      { name: "Recall the attempts of every pull request", id: "recall", env, run: recall(ledger) },
    ],
    after: [
      { if: `${isRecalled} && (${IS_FORK})`, uses: "actions/cache/save@v5", with: cache },
      {
        if: `${isRecalled} && !(${IS_FORK})`,
        uses: "actions/upload-artifact@v7",
        with: { name: `ledger-${attempt}`, path, ...artifact },
      },
    ],
    jobs: {
      // A job of its own, so that neither the optimizer nor its packages run where a token can push.
      remember: {
        name: "Remember this attempt",
        needs: gateJob,
        if: `always() && !(${IS_FORK})`,
        "runs-on": "ubuntu-latest",
        permissions: { contents: "write" },
        steps: [
          {
            uses: "actions/download-artifact@v8",
            with: { pattern: "ledger-*", "merge-multiple": true, path: "ledger" },
          },
          { name: `Add it to the branch ${branch}`, shell: "bash", env, run: REMEMBER },
        ],
      },
    },
  };
}

function recall(ledger: string): string {
  const folder = shellLine([ledger]);
  return `${REMOTE}
found=$(remote ls-remote "$BRANCH")
[ -n "$found" ] || exit 0
remote fetch --depth 1 "$BRANCH"
mkdir -p ${folder}
git -C "$GITHUB_WORKSPACE" archive FETCH_HEAD | tar -x -C ${folder}
`;
}

const REMEMBER = `${REMOTE}
[ -d ledger ] || exit 0
cd ledger
export GIT_DIR="$RUNNER_TEMP/ledger.git" GIT_WORK_TREE=.
git init --quiet
# Another run may push first. Files are only added, never changed or removed.
for wait in 1 2 4 8 16; do
  if remote fetch --depth 1 "$BRANCH"; then git reset --quiet FETCH_HEAD; fi
  git ls-files -z --others | git update-index --add -z --stdin
  git diff --cached --quiet ||
    git -c user.name=luckcheck -c user.email= commit --quiet --message "Remember run $GITHUB_RUN_ID"
  if remote push "HEAD:$BRANCH"; then exit 0; fi
  sleep "$wait"
done
echo "::error::This attempt was not remembered. Let workflows push to $BRANCH, and run this job again."
exit 1
`;
