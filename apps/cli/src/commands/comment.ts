import { existsSync, readFileSync } from "node:fs";
import type { Command } from "commander";
import { type Action, EXIT } from "../exit.ts";
import { REPORTS } from "../gate/stale.ts";
import { upsertComment } from "../github/comment.ts";
import type { Terminal } from "../terminal/terminal.ts";

// A command of its own, so that the step that runs the optimizer never holds the token.
export function define(command: Command, terminal: Terminal): Action {
  command
    .argument("<file>", "written by --markdown; the token is read from GITHUB_TOKEN")
    .option("--key <text>", "tells this comment from those of other jobs", "default");
  return async () => {
    const [file] = command.args;
    // A gate that was killed writes nothing, and an earlier pass must not stay on show.
    if (!existsSync(file))
      terminal.warn(`There is no ${file}, so the comment says that there is no verdict.`);
    const markdown = existsSync(file) ? readFileSync(file, "utf8") : REPORTS.markdown.standIn;
    const isPosted = await upsertComment(markdown, command.opts().key, terminal.env);
    terminal.print(isPosted ? "The comment is up to date." : "This run has no pull request to comment on.");
    return EXIT.pass;
  };
}
