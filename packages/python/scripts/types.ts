// Writes the Python types of the options and the result from their zod schemas, so that neither is listed twice.
import { z } from "zod";
import { resultSchema } from "../../../apps/cli/schemas/schemas.ts";
import { snakeCase } from "../../../apps/cli/src/python/dialect.ts";
import { OPTIONS } from "../../../apps/cli/src/python/options.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const SCALARS: Readonly<Record<string, string>> = {
  string: "str",
  integer: "int",
  number: "float",
  boolean: "bool",
  null: "None",
};
/** Options that take more than their schema says: _inputs.py turns the rest into text. */
const WIDER: Readonly<Record<string, string>> = {
  rule: "Hashable",
  ignore: "Hashable | list[Any]",
  ledger: "str | PathLike[str] | Literal[False]",
  rerun: "str | PathLike[str]",
  checkpoint: "str | PathLike[str]",
  warmup: "int | str | date",
};

const titleCase = (name: string): string => name[0].toUpperCase() + name.slice(1);

/** `named` gives the type of an object with known fields. */
function typeOf(schema: Schema, named?: (schema: Schema) => string): string {
  const { anyOf = schema.oneOf, type, items, prefixItems, properties, format } = schema;
  const union = (parts: readonly Schema[]): string => {
    const types = new Set(parts.map((part) => typeOf(part, named)));
    return types.has("Any") ? "Any" : [...types].join(" | ");
  };
  if (named && anyOf?.every((part) => part.properties)) return named(merged(anyOf));
  if (anyOf) return union(anyOf);
  if (Array.isArray(type)) return union(type.map((one) => ({ ...schema, type: one })));
  if (schema.enum) return `Literal[${schema.enum.map((value) => JSON.stringify(value)).join(", ")}]`;
  if (type === "array") return `Sequence[${union((prefixItems ?? [items]) as Schema[])}]`;
  if (type === "object") return named && properties ? named(schema) : "Mapping[str, Any]";
  if (format === "date" && !named) return "str | date";
  return SCALARS[type ?? ""] ?? "Any";
}

/** One object for several shapes, with the fields that some lack as optional. */
function merged(shapes: readonly Schema[]): Schema {
  return {
    properties: Object.assign({}, ...shapes.map(({ properties }) => properties)),
    required: shapes[0].required?.filter((key) => shapes.every(({ required }) => required?.includes(key))),
  };
}

function orNone(type: string): string {
  return /^Any$|\| None$/.test(type) ? type : `${type} | None`;
}

function classOf(heading: string, fields: readonly (readonly [string, string, string?])[]): string {
  const lines = fields.flatMap(([name, type, description]) => [
    `    ${snakeCase(name)}: ${type}`,
    ...(description ? [`    ${JSON.stringify(description)}`] : []),
  ]);
  return [`class ${heading}:`, ...lines].join("\n");
}

function optionsClass(command: string, schema: z.ZodType): string {
  const { properties = {} } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  const fields = Object.entries(properties as Record<string, Schema>).map(([name, field]) => {
    const type = WIDER[name] ?? typeOf(field);
    return [name, orNone(type), field.description] as const;
  });
  return classOf(`${titleCase(command)}Options(TypedDict, total=False)`, fields);
}

export function pythonTypes(): string {
  const classes = Object.entries(OPTIONS).map(([command, schema]) => optionsClass(command, schema));
  const optional = new Set<string>();
  const declare = (name: string, { properties = {}, required = [] }: Schema): string => {
    const fields = Object.entries(properties as Record<string, Schema>).map(([key, field]) => {
      const type = typeOf(field, (inner) => declare(name.replace(/^Fields$/, "") + titleCase(key), inner));
      if (!required.includes(key)) optional.add(snakeCase(key));
      return [key, required.includes(key) ? type : orNone(type), field.description] as const;
    });
    classes.push(classOf(name, fields));
    return name;
  };
  // Result makes these two when they are asked for.
  declare("Fields", z.toJSONSchema(resultSchema.omit({ rules: true, diagnostics: true })));
  const imports = `# Written by \`npm run wheel\`, from the engine's schemas.
from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from datetime import date
from os import PathLike
from typing import Any, Literal, TypedDict

OPTIONAL_FIELDS = ${JSON.stringify([...optional])}`;
  return `${[imports, ...classes].join("\n\n\n")}\n`;
}
