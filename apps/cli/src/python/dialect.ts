import type { Dialect } from "@luckcheck/core";

const names = new Map<string, string>();

/** `from` is a keyword in Python. */
export function snakeCase(name: string): string {
  if (!names.has(name))
    names.set(
      name,
      name === "from" ? "from_" : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    );
  return names.get(name) as string;
}

export function camelCase(name: string): string {
  return name.replace(/_([a-z]|$)/g, (_, letter) => letter.toUpperCase());
}

/** A result with Python's names for its fields. A rule's parameters are the user's own, and stay. */
export function forPython(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(forPython);
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  const renamed: Record<string, unknown> = {};
  for (const [key, part] of Object.entries(value))
    renamed[snakeCase(key)] = key === "params" ? part : forPython(part);
  return renamed;
}

/** Settings that take more than an argument of the same name. */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  rerun: "`luckcheck.settle(search, prices)`",
  tie: "`luckcheck merge FILE --judges TRIALS --out FILE`",
  void: "`luckcheck.Ledger(folder).void(attempt, why)`",
};

/** Words next steps as keyword arguments. */
export const asKeyword: Dialect = ({ option, value }) =>
  SPELLED_OUT[option] ?? `\`${snakeCase(option)}=${value === undefined ? "" : literal(value)}\``;

function literal(value: unknown): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "object") return JSON.stringify(value);
  const pairs = Object.entries(value as object).map(([key, part]) => `"${snakeCase(key)}": ${literal(part)}`);
  return `{${pairs.join(", ")}}`;
}
