import type { HtmlInput } from "./html/input.ts";

export { printable } from "./escape.ts";
export type { Gate } from "./gate.ts";
export type { HtmlInput, Source } from "./html/input.ts";
export { STYLE } from "./html/style.ts";
export { renderJUnit } from "./junit.ts";
export { renderMarkdown } from "./markdown.ts";
export { count, pValue, signedPercent } from "./numbers.ts";
export { expectation } from "./outlook.ts";
export { renderText, type TextOptions } from "./text.ts";
export { explanations, headline } from "./wording.ts";

/** One self-contained page. The chart libraries load on the first call. */
export async function renderHtml(input: HtmlInput): Promise<string> {
  const { renderPage } = await import("./html/page.ts");
  return renderPage(input);
}
