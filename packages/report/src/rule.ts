import type { RuleResult } from "@luckcheck/core";
import { paramValue } from "./numbers.ts";

/** A rule with its parameters by name. A name that only lists their values, such as "(10, 35)", gives way to them. */
export function ruleTitle({ name, params }: Pick<RuleResult, "name" | "params">): string {
  const entries = Object.entries(params);
  const lower = name.toLowerCase();
  const isSpelled = ([key, value]: (typeof entries)[number]): boolean =>
    [key, String(value)].every((word) => lower.includes(word.toLowerCase()));
  if (entries.every(isSpelled)) return name;
  const settings = entries.map(([key, value]) => `${key} ${paramValue(value)}`).join(", ");
  const values = entries.map(([, value]) => String(value).toLowerCase());
  const parts = lower.split(/[\s,()[\]'"]+/).filter(Boolean);
  const isValue = (part: string): boolean =>
    values.some((value) => value === part || Number(value) === Number(part));
  return parts.length === values.length && parts.every(isValue) ? settings : `${name} (${settings})`;
}

export function shorten(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}
