import { InputError } from "@luckcheck/core";
import { unreadable } from "../errors.ts";
import { checkMarks, LIMITS } from "../limits.ts";

const TOO_DEEP = new RegExp(String.raw`(?:\[\s*|\{\s*"[^"]*"\s*:\s*){${LIMITS.nesting + 1}}`);
/** An unclosed one matches too, or the search would start again at each of its quotes. */
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const PYTHON_NUMBERS = new RegExp(`${STRING}|NaN|Infinity`, "g");
/** V8 lists all matches before it replaces any, and aborts at tens of millions, so text is taken in stretches. */
const STRETCH = new RegExp(`(?:${STRING}|[^",]+|,){1,200}`, "g");

/** Also reads Python's bare `NaN` (as null) and `Infinity`. */
export function parseJson(text: string): unknown {
  if (TOO_DEEP.test(text.slice(0, 4096)))
    throw new InputError(`Its JSON is nested more than ${LIMITS.nesting} levels deep.`, {
      fix: "Save it as a list of rows or records.",
    });
  checkMarks("JSON values", text, [","]);
  try {
    return JSON.parse(isPlain(text) ? text : text.replace(STRETCH, toPlain));
  } catch (error) {
    throw unreadable("JSON", error);
  }
}

function isPlain(text: string): boolean {
  return !text.includes("NaN") && !text.includes("Infinity");
}

function toPlain(stretch: string): string {
  return isPlain(stretch) ? stretch : stretch.replace(PYTHON_NUMBERS, toJsonToken);
}

function toJsonToken(token: string): string {
  return token === "NaN" ? "null" : token === "Infinity" ? "1e999" : token;
}
