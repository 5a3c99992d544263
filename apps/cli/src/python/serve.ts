// Answers one request after another, with the command line's own gate.
import { Writable } from "node:stream";
import { InputError, spell } from "@luckcheck/core";
import { Terminal } from "../terminal/terminal.ts";
import { COMMANDS } from "./commands.ts";
import { asKeyword, snakeCase } from "./dialect.ts";
import { UnknownOption } from "./options.ts";
import { receive, send } from "./wire.ts";

interface Request {
  readonly command: keyof typeof COMMANDS;
  readonly cwd: string;
  readonly showsProgress: boolean;
}

const LINE_WIDTH = 79;
/** An idle process should not sit on more than this. */
const MOST_IDLE_BYTES = 2 ** 26;

/** Python prints what it is sent. A notebook cannot erase a line, but it can write over one. */
function terminalFor({ showsProgress }: Request): Terminal {
  const output = new Writable({
    write(chunk, _, done) {
      const overwrite = (_: string, line: string): string =>
        `\r${line.padEnd(LINE_WIDTH)}${line ? "" : "\r"}`;
      send({ log: String(chunk).replace(/^\r(.*).\[K$/, overwrite) });
      done();
    },
  });
  return new Terminal({
    argv: [],
    env: {},
    stdout: output,
    stderr: Object.assign(output, { isTTY: showsProgress }),
  });
}

function describe(error: unknown): object {
  if (error instanceof UnknownOption) return { kind: "option", message: error.message };
  if (error instanceof Error && "syscall" in error) return { kind: "system", message: error.message };
  if (!(error instanceof InputError))
    return {
      kind: "fault",
      message: `This is a fault in luckcheck, not a verdict. Please report it.\n${Object(error).stack ?? error}`,
    };
  const place = error.place?.replace(/^options, (\w+)/, (_, name) => snakeCase(name));
  const { problem, step } = error;
  const message = new InputError(problem, { place, fix: step }).describe(asKeyword);
  return { kind: "input", message, problem, place, fix: step && spell(step, asKeyword) };
}

async function answer(request: Request): Promise<void> {
  const terminal = terminalFor(request);
  const work = async (): Promise<unknown> => {
    process.chdir(request.cwd);
    return COMMANDS[request.command](request as never, terminal);
  };
  const reply = await work().then(
    (value) => ({ value: value ?? null }),
    (error) => ({ error: describe(error) }),
  );
  await terminal.close();
  send(reply);
}

for (;;) {
  await answer(receive());
  if (process.memoryUsage().arrayBuffers > MOST_IDLE_BYTES) globalThis.gc?.();
}
