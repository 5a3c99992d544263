import { type Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import { flagOf } from "./dialect.ts";

/** Declares a flag for each of these options that the schema describes, unless the command has it already. */
export function addFlags(command: Command, schema: z.ZodObject, names = Object.keys(schema.shape)): Command {
  for (const name of names) {
    const field: z.ZodType | undefined = schema.shape[name];
    if (!field?.description || command.options.some(({ long }) => long === flagOf(name))) continue;
    const inner = (field as z.ZodOptional<z.ZodType>).unwrap();
    const fallback = field.parse(undefined);
    const help = [
      field.description,
      inner instanceof z.ZodEnum ? `: ${inner.options.join(", ")}` : "",
      fallback === undefined ? "" : ` (default: ${fallback})`,
    ];
    const flag = new Option(`${flagOf(name)} <${field.meta()?.title}>`, help.join(""));
    command.addOption(flag.argParser<unknown>(parserFor(inner) as (text: string) => unknown));
  }
  return command;
}

function parserFor(schema: z.ZodType): (text: string, earlier: never) => unknown {
  if (schema instanceof z.ZodNumber) return toNumber;
  if (schema instanceof z.ZodRecord) return toPairs;
  const forms = schema instanceof z.ZodUnion ? schema.options : [schema];
  return forms.some((form) => form instanceof z.ZodArray) ? collect : String;
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function toPairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const pairs = text.split(/,(?=\s*\w+=)/).map((pair) => /^\s*(\w+)=(.+)$/.exec(pair)?.slice(1));
  if (pairs.includes(undefined)) throw new InvalidArgumentError("Write it like date=Day,profit=PnL.");
  return { ...earlier, ...Object.fromEntries(pairs as string[][]) };
}

/** Parses a flag's value as a number. Its range is left to the schema that receives it. */
export function toNumber(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (!Number.isFinite(value)) throw new InvalidArgumentError("Expected a number, like 1000 or 0.05.");
  return value;
}

/** Splits a command's operands into those before `--` and the optimizer's command line after it. */
export function splitOperands(
  operands: readonly string[],
  args: readonly string[],
): { inputs: string[]; optimizer: string[] } {
  const optimizer = args.includes("--") ? args.slice(args.indexOf("--") + 1) : [];
  return { inputs: operands.slice(0, operands.length - optimizer.length), optimizer };
}
