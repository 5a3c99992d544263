import { existsSync } from "node:fs";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands/index.ts";
import { describeFault, EXIT, type ExitCode } from "./exit.ts";
import { clearReports } from "./gate/stale.ts";
import { type Host, Terminal } from "./terminal/terminal.ts";

/** Runs one command line, and returns its exit code. It never throws. */
export async function main(host: Host): Promise<ExitCode> {
  const terminal = new Terminal(host, withCommand(host.argv.slice(2)));
  try {
    const code = await dispatch(terminal);
    await terminal.close();
    return code;
  } catch (error) {
    terminal.warn(describeFault(error, terminal.args));
    return EXIT.error;
  }
}

/** `luckcheck FILE` is short for `luckcheck check FILE`. Any other word is more likely a mistyped command. */
function withCommand(args: readonly string[]): readonly string[] {
  const [first = "help"] = args;
  if (first === "help" || first.startsWith("-") || COMMANDS.some(({ name }) => name === first)) return args;
  return /[./\\*]/.test(first) || existsSync(first) ? ["check", ...args] : args;
}

async function dispatch(terminal: Terminal): Promise<ExitCode> {
  const { args } = terminal;
  const program = new Command("luckcheck")
    .description("Is your optimizer's best trading rule better than luck?")
    .version(manifest.version)
    .addHelpText(
      "after",
      "\nluckcheck FILE is short for luckcheck check FILE.\nExit codes: 0 pass, 1 fail, 2 could not run, 3 inconclusive.",
    )
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.print(text),
      writeErr: (text) => terminal.warn(text),
      outputError: (text, write) => write(withoutPasswords(text).replace(/^error/, "luckcheck")),
    });
  let code: ExitCode = EXIT.error;
  const wanted = args[0] === "help" ? args[1] : args[0];
  if (args[0] === "check" || args[0] === "run") clearReports(args);
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name !== wanted) continue;
    const action = (await load()).define(command, terminal);
    command.action(async () => {
      code = await action();
    });
  }
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.pass : EXIT.error;
  }
  return code;
}

/** The parser quotes what it does not know, such as a queue's address after a mistyped flag. */
function withoutPasswords(text: string): string {
  return text.replace(/(:\/\/).*@/g, "$1…@");
}
