import type { TablePreview } from "@luckcheck/core";
import type { JSX } from "preact";
import { COLUMN_ROLES } from "../topics.ts";

const MOST_COLUMNS = 60;
const WIDEST_CELL = 40;

/** Each role's column, by its heading or its number from 1. */
export type Roles = Readonly<Record<string, string | number>>;

/** The top of a table. With `roles`, each column has a menu that says what it holds. */
export function Preview({ table, roles }: { table: TablePreview; roles?: Roles }): JSX.Element {
  const columns = table.header.slice(0, MOST_COLUMNS).map((heading, index) => ({
    index,
    name: shortened(heading) || `Column ${index + 1}`,
    role: Object.keys(roles ?? {}).find((role) => roles?.[role] === heading || roles?.[role] === index + 1),
  }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="preview" aria-label="The first rows of the table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ index, name, role = "" }) => (
              <th key={index} scope="col">
                {roles && (
                  <select name={`column ${index}`} aria-label={`What ${name} holds`}>
                    {[["", "Not set"], ...Object.entries(COLUMN_ROLES)].map(([value, label]) => (
                      <option key={value} value={value} selected={value === role || undefined}>
                        {label}
                      </option>
                    ))}
                  </select>
                )}
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row) => (
            <tr key={row}>
              {columns.map(({ index }) => (
                <td key={index}>{shortened(row[index])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** What the menus of a submitted preview say; nothing, if none was set. */
export function rolesIn(data: FormData, { header }: TablePreview): Roles | undefined {
  const roles = header.slice(0, MOST_COLUMNS).flatMap((heading, index) => {
    const role = data.get(`column ${index}`);
    const isNamed = /^\D[^,=]*$/.test(heading) && header.indexOf(heading) === header.lastIndexOf(heading);
    return role ? [[role, isNamed ? heading : index + 1]] : [];
  });
  return roles.length > 0 ? Object.fromEntries(roles) : undefined;
}

function shortened(text: string): string {
  return text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text;
}
