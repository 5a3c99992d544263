/** An option for the user to set. Without a value, the value is the user's to choose. */
export interface Setting {
  readonly option: string;
  readonly value?: string | number | boolean | Readonly<Record<string, string | number>>;
}

/** A next step: sentences with settings in them, which each interface spells in its own way. */
export type Advice = readonly (string | Setting)[];

/** How an interface spells a setting: as a flag, a keyword argument or a question. */
export type Dialect = (setting: Setting) => string;

export function option(name: string, value?: Setting["value"]): Setting {
  return value === undefined ? { option: name } : { option: name, value };
}

/** A template tag, as in advise`Give it with ${option("capital")}.` */
export function advise(
  texts: TemplateStringsArray,
  ...inserts: readonly (string | number | Setting | Advice)[]
): Advice {
  const parts: (string | Setting)[] = [];
  for (const part of texts.flatMap((text, index) => [text, inserts[index] ?? ""].flat())) {
    if (typeof part === "object") parts.push(part);
    else if (typeof parts.at(-1) === "string") parts.push(`${parts.pop()}${part}`);
    else if (part !== "") parts.push(String(part));
  }
  return parts;
}

const asOption: Dialect = ({ option, value }) => {
  if (option === "void") return "the ledger's `void` method";
  return value === undefined ? `the \`${option}\` option` : `\`${option}: ${JSON.stringify(value)}\``;
};

/** The advice as text; by default for the TypeScript library. */
export function spell(advice: Advice, dialect: Dialect = asOption): string {
  return advice.map((part) => (typeof part === "string" ? part : dialect(part))).join("");
}
