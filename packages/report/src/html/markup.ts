import { escapeMarkup } from "../escape.ts";
import type { Rows } from "../outlook.ts";
import type { Fact } from "../wording.ts";

/** HTML that is safe to put in the page as it is. */
export class Markup {
  readonly html: string;

  constructor(html: string) {
    this.html = html;
  }
}

export type Content = Markup | string | false | undefined | readonly Content[];

/** A template that escapes every string put into it, and skips what is absent. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + serialise(values[index])).join(""));
}

function serialise(content: Content): string {
  if (!content) return "";
  if (content instanceof Markup) return content.html;
  return typeof content === "string" ? escapeMarkup(content) : content.map(serialise).join("");
}

export function section(id: string, title: string, ...body: Content[]): Markup {
  return html`<section id="${id}"><h2>${title}</h2>${body}</section>\n`;
}

/** Closed until the reader opens it. */
export function folded(title: string, ...body: Content[]): Markup {
  return html`<details><summary>${title}</summary>${body}</details>`;
}

/** The first `labels` columns are words, and the rest figures. */
export function table([head, ...rows]: Rows, labels: number): Markup {
  const kind = (cell: string, column: number): string =>
    column < labels ? "label" : cell.startsWith("-") ? "lost" : "";
  return html`<table class="figures"><thead><tr>${head.map((cell, column) => html`<th scope="col" class="${kind(cell, column)}">${cell}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td class="${kind(cell, column)}">${cell}</td>`)}</tr>`)}</tbody></table>`;
}

export function factList(facts: readonly Fact[]): Content {
  const rows = facts.map(
    ({ label, value }) => html`<div><dt>${label}</dt><dd>${capitalise(value)}</dd></div>`,
  );
  return rows.length > 0 && html`<dl class="facts">${rows}</dl>`;
}

/** Sentences as a list, with their command-line flags set as code so that they do not break. */
export function bullets(sentences: readonly string[]): Content {
  const items = sentences.map((sentence) =>
    sentence
      .split(/(?<= )(--[a-z]{1,20}(?: [A-Z]{1,8})?)\b/)
      .map((part, index) => (index % 2 ? html`<code class="flag">${part}</code>` : part)),
  );
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
