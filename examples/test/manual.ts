// The manual's pages, and their blocks of code.
import { readdirSync, readFileSync } from "node:fs";

export const root = new URL("../../", import.meta.url);
export const read = (path) => readFileSync(new URL(path, root), "utf8");
export const pages = readdirSync(new URL("docs", root), { recursive: true })
  .map((name) => `docs/${name.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".md"))
  .concat("README.md");
export const isGuide = (page) => page.startsWith("docs/guides/");

const FENCE = /^```(\w+)\n(.*?)^```/gms;
export const proseOf = (text) => text.replace(FENCE, "");
export const headingsOf = (text) => [...proseOf(text).matchAll(/^#+ (.+)/gm)].map(([, heading]) => heading);

export function blocksOf(page) {
  return [...read(page).matchAll(FENCE)].map(({ 1: language, 2: code, index, input }) => {
    const section = headingsOf(input.slice(0, index)).at(-1);
    return { name: `${page}, ${section}`, section, language, code };
  });
}
