/** System fonts only, since the page fetches nothing. */
export const STYLE = `
:root {
  color-scheme: light;
  --paper: #fdfcfa; --card: #f4f2ed; --ink: #20242b; --muted: #636a75; --line: #dfdcd5;
  --luck: #b0b6bf; --rule: #1c62b9; --loss: #c4622d;
  --pass: #1b7347; --fail: #b3362b; --inconclusive: #8d5f00;
  --serif: Charter, "Iowan Old Style", "Sitka Heading", Georgia, "Liberation Serif", serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --paper: #15181d; --card: #1e2229; --ink: #e7e9ec; --muted: #9ca4b0; --line: #323842;
    --luck: #5b6472; --rule: #6db0fb; --loss: #eb9460;
    --pass: #62c991; --fail: #f48b80; --inconclusive: #e6b753;
  }
}
.pass { --verdict: var(--pass); }
.fail { --verdict: var(--fail); }
.inconclusive { --verdict: var(--inconclusive); }

* { box-sizing: border-box; }
body {
  margin: 0; border-top: 5px solid var(--verdict); background: var(--paper); color: var(--ink);
  font: 16px/1.55 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
  overflow-wrap: anywhere; -webkit-text-size-adjust: 100%; print-color-adjust: exact;
}
main { max-width: 800px; margin: 0 auto; padding: 28px 20px 72px; }
h1, h2 { font-family: var(--serif); font-weight: 600; line-height: 1.15; text-wrap: balance; }
h1 { margin: 14px 0 12px; font-size: clamp(28px, 6vw, 40px); letter-spacing: -0.01em; }
h2 { margin: 48px 0 14px; font-size: 25px; }
h3 { margin: 30px 0 8px; font-size: 16px; }
p, ul { margin: 0 0 12px; }
ul { padding-left: 20px; }
li { margin-bottom: 6px; }
b { font-weight: 600; }
dl, dd { margin: 0; }
code { font: 13px/1.5 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
li code.flag { font-size: 0.9em; white-space: nowrap; }
pre { margin: 0; padding: 12px 16px; border-radius: 8px; background: var(--card); white-space: pre-wrap; user-select: all; }

.masthead { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 16px; margin-bottom: 32px; font-size: 14px; }
.masthead b { font-size: 17px; }
.masthead span, .card span, .card dd, .aside, .sources span, .sources code { color: var(--muted); }
.verdict {
  display: inline-block; margin: 0; padding: 3px 12px; border-radius: 4px; background: var(--verdict);
  color: var(--paper); font-size: 14px; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase;
}
.reason { font-size: 18px; line-height: 1.45; }
.card { margin-top: 24px; padding: 16px 22px 18px; border-radius: 10px; background: var(--card); }
.card p { padding-bottom: 12px; border-bottom: 1px solid var(--line); }
.card p b { margin: 0 4px; }
.card dl { display: grid; grid-template-columns: repeat(4, 1fr); gap: 14px; font-size: 13px; line-height: 1.35; }
.card dd b { display: block; margin: 2px 0; color: var(--ink); font-size: 27px; letter-spacing: -0.02em; }
.decided dl div:last-child b { color: var(--verdict); }

figure { margin: 0 0 24px; }
figure svg { width: 100%; color: var(--muted); font-family: inherit; font-size: 12px; overflow: visible; }
svg.narrow { display: none; max-width: 460px; margin: 0 auto; }
figcaption { margin-top: 10px; color: var(--muted); font-size: 14.5px; }
figcaption b { color: var(--ink); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 20px; margin: 0 0 8px; padding: 0; color: var(--muted); font-size: 13px; }
.legend li { display: flex; align-items: center; gap: 7px; margin: 0; }
.legend i { flex: none; background: var(--swatch); }
.line { --swatch: var(--ink); width: 18px; height: 2px; }
.area { --swatch: var(--luck); width: 12px; height: 12px; }
.tail { --swatch: var(--ink); }
.luck { --swatch: var(--luck); }
.rule, .gain { --swatch: var(--rule); }
.loss { --swatch: var(--loss); }
.legend .half { opacity: 0.45; }
.legend .most { opacity: 0.18; }
.legend .ramp { width: 44px; background: linear-gradient(to right, var(--card), var(--swatch)); }
.legend .outline { border: 2px solid var(--ink); background: none; }

table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 10px; border-bottom: 1px solid var(--line); text-align: right; overflow-wrap: normal; }
th { border-color: var(--muted); vertical-align: bottom; }
.label, #rules :is(th, td):nth-child(-n + 2) { text-align: left; }
#rules td:first-child { width: 1%; color: var(--muted); }
td.label + .label, #rules td:nth-child(2) { overflow-wrap: anywhere; }
.figures { margin-bottom: 16px; }
.figures th { font-size: 13px; font-weight: 600; }
.figures td { padding-block: 4px; }
.figures td:first-child { white-space: nowrap; max-width: 30vw; overflow: hidden; text-overflow: ellipsis; }
.lost { color: var(--fail); }
button, input { color: inherit; font: inherit; }
button:enabled { cursor: pointer; }
th button { padding: 0; border: 0; background: none; font-size: 13px; font-weight: 600; text-align: inherit; }
[aria-sort="ascending"] button::after { content: "\\a0↑"; }
[aria-sort="descending"] button::after { content: "\\a0↓"; }
.judged { background: var(--card); }
.judged td:nth-child(2) { color: var(--rule); font-weight: 600; }
.survivor td:last-child { font-weight: 700; }
.pager { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px; margin-top: 12px; font-size: 14px; }
.pager output { color: var(--muted); }
.pager span:not([hidden]) { display: flex; gap: 6px; }
.pager :is(button, input) { padding: 6px 12px; border: 1px solid var(--line); border-radius: 6px; background: none; white-space: nowrap; }
.pager input { width: 150px; min-width: 0; }
.pager :disabled { opacity: 0.4; }

.facts { margin-bottom: 16px; border-top: 1px solid var(--line); font-size: 15px; }
.facts div { display: grid; grid-template-columns: 150px 1fr; gap: 0 16px; padding: 8px 0; border-bottom: 1px solid var(--line); }
.facts dt { color: var(--muted); }
.aside { font-size: 14.5px; }
summary { padding: 6px 0; color: var(--rule); font-size: 15px; font-weight: 600; cursor: pointer; }
details[open] summary { margin-bottom: 8px; }
footer { margin-top: 48px; color: var(--muted); font-size: 13px; }
.sources { padding: 0; list-style: none; font-size: 15px; }
.sources code { display: block; font-size: 12px; }

@media screen and (max-width: 620px) {
  svg.wide { display: none; }
  svg.narrow { display: block; }
  .card { padding-inline: 16px; }
  .card dl { grid-template-columns: 1fr 1fr; }
  .facts div { grid-template-columns: 1fr; }
  table, th button { font-size: 12.5px; }
  th, td { padding-inline: 4px; }
  #rules th:nth-child(2) { width: 36%; }
}
@page { margin: 16mm; }
@media print {
  :root { --paper: #fff; }
  body { border: 0; }
  main { max-width: none; padding: 0; zoom: 0.8; }
  h2 { margin-top: 30px; }
  h2, h3, h2 + p { break-after: avoid; }
  figure, li, .card, .facts div, #rules, #next { break-inside: avoid; }
  .pager span:not([hidden]) { display: none; }
  details::details-content { content-visibility: visible; }
  summary { color: inherit; list-style: none; break-after: avoid; }
}
`;
