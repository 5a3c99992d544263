import { InputError } from "@luckcheck/core";
import type { Row } from "../2-cells/sheet.ts";

/** The fields of a line like `# luckcheck candles 1 symbol=BTC/USDT`, which heads the files that we write. */
export function readSignature(
  rows: readonly Row[],
  kind: string,
  newest: number,
): Record<string, string> | undefined {
  const line = rows
    .map(([first]) => String(first))
    .find((first) => first.toLowerCase().startsWith(`# luckcheck ${kind} `));
  if (!line) return undefined;
  const [version, ...fields] = line
    .split(/[,;\t]/)[0]
    .split(" ")
    .slice(3);
  if (!(Number(version) <= newest))
    throw new InputError(`It has format ${version}, and this release reads up to ${newest}.`, {
      fix: "Update luckcheck.",
    });
  return { ...Object.fromEntries(new URLSearchParams(fields.join("&"))), version };
}
