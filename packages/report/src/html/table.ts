import type { CheckResult, RuleResult } from "@luckcheck/core";
import { gzipSync, strToU8 } from "fflate";
import { printable } from "../escape.ts";
import { count, decimal, pValue, signedPercent } from "../numbers.ts";
import { ruleTitle, shorten } from "../rule.ts";
import { toBase64 } from "./base64.ts";
import { html, type Markup } from "./markup.ts";

const PAGE_ROWS = 12;
const MOST_ROWS = 20_000;
/** With the charts, this keeps the page under 2 MB. */
const MOST_BYTES = 1_200_000;
const COLUMNS = ["#", "Rule", "Yearly return", "p-value alone", "p-value corrected"];

type Row = readonly [className: string, ...cells: string[]];

/** The first rows are plain HTML, for mail previews that run no script. The rest are packed for `TABLE_SCRIPT`. */
export function ruleTable(result: CheckResult): Markup {
  const { rules, alpha, ruleCount } = result;
  const { rows, packed } = pack(result, MOST_ROWS);
  const survivors = rules.filter((rule) => rule.pValue <= alpha).length;
  const alone = rules.filter((rule) => rule.pValueAlone <= alpha).length;
  const firstPage = rows.slice(0, PAGE_ROWS);
  const heads = COLUMNS.map(
    (name) => html`<th scope="col"><button type="button" disabled>${name}</button></th>`,
  );
  return html`<p>Tested alone, ${alone === 0 ? "none" : decimal(alone, 0)} of ${count(ruleCount, "rule")} would look significant. Corrected for
their number, ${survivors === 0 ? "none is" : `${decimal(survivors, 0)} ${survivors === 1 ? "is" : "are"}`}.
Returns are over ${result.benchmarks[0].name}.
${rows.length < ruleCount && `To keep this page small it lists ${count(rows.length, "rule")}; the JSON output has them all.`}</p>
<table data-rows="${packed}"><thead><tr>${heads}</tr></thead><tbody>
${firstPage.map(([className, ...cells]) => html`<tr class="${className}">${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
</tbody></table>
<div class="pager"><output>1 to ${String(firstPage.length)} of ${decimal(rows.length, 0)}</output>
<span hidden><input type="search" placeholder="Find a rule" aria-label="Find a rule">
<button type="button">Previous</button><button type="button">Next</button></span></div>`;
}

/** As many of the best rules as fit, and always the judged one. */
function pack(result: CheckResult, most: number): { rows: Row[]; packed: string } {
  const rows = result.rules.flatMap((rule, rank) =>
    rank < most || rule.name === result.rule.name ? [rowOf(result, rule, rank)] : [],
  );
  const packed = toBase64(gzipSync(strToU8(JSON.stringify(rows)), { mtime: 0 }));
  if (packed.length <= MOST_BYTES) return { rows, packed };
  return pack(result, Math.floor((0.95 * rows.length * MOST_BYTES) / packed.length));
}

function rowOf({ alpha, rule: judged }: CheckResult, rule: RuleResult, rank: number): Row {
  return [
    `${rule.name === judged.name ? "judged" : ""} ${rule.pValue <= alpha ? "survivor" : ""}`.trim(),
    String(rank + 1),
    printable(shorten(ruleTitle(rule), 300)),
    signedPercent(rule.annualReturn),
    pValue(rule.pValueAlone, alpha),
    pValue(rule.pValue, alpha),
  ];
}

/** Sorts, filters and pages the table in the browser. Cells are only ever set as text. */
export const TABLE_SCRIPT = `
const table = document.querySelector("[data-rows]");
const [status, controls] = document.querySelector(".pager").children;
const [search, previous, next] = controls.children;
const heads = [...table.tHead.rows[0].cells];
const bytes = Uint8Array.from(atob(table.dataset.rows), (character) => character.charCodeAt(0));
const rows = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const byName = new Intl.Collator("en", { numeric: true }).compare;
const number = (cell) => parseFloat(cell.replace(/[,<]/g, ""));
let start = 0;

function show(from) {
  const query = search.value.trim().toLowerCase();
  const found = rows.filter((row) => row[2].toLowerCase().includes(query));
  const page = found.slice(from, from + ${PAGE_ROWS});
  start = from;
  table.tBodies[0].replaceChildren();
  for (const [className, ...cells] of page) {
    const row = Object.assign(table.tBodies[0].insertRow(), { className });
    for (const cell of cells) row.insertCell().textContent = cell;
  }
  const [first, last, all] = [start + 1, start + page.length, found.length].map((n) => n.toLocaleString("en"));
  status.textContent = page.length ? first + " to " + last + " of " + all : "No rule matches";
  previous.disabled = start === 0;
  next.disabled = start + page.length >= found.length;
}

heads.forEach((head, column) => {
  head.firstChild.disabled = false;
  head.onclick = () => {
    const sign = head.ariaSort === "ascending" || (!head.ariaSort && column === 2) ? -1 : 1;
    for (const other of heads) other.removeAttribute("aria-sort");
    head.ariaSort = sign > 0 ? "ascending" : "descending";
    const compare = column === 1 ? byName : (a, b) => number(a) - number(b);
    rows.sort((a, b) => sign * compare(a[column + 1], b[column + 1]) || a[1] - b[1]);
    show(0);
  };
});
heads[0].ariaSort = "ascending";
search.oninput = () => show(0);
previous.onclick = () => show(start - ${PAGE_ROWS});
next.onclick = () => show(start + ${PAGE_ROWS});
controls.hidden = rows.length <= ${PAGE_ROWS};
show(0);
`;
