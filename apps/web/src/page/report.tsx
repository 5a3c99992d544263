import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Judged } from "../job.ts";
import type { Session } from "./session.ts";
import { save } from "./uploads.ts";

/** The full report, to read or to save. */
export function Report({ session }: { session: Session }): JSX.Element {
  const [html, setHtml] = useState<string>();
  const saveReport = async (): Promise<void> => {
    const text = await session.report();
    if (text) save(new File([text], "luckcheck-report.html", { type: "text/html" }));
  };
  return (
    <section>
      <h2>The full report</h2>
      <p class="aside">
        It shows what luck alone would give, every version that was tried, and whether the edge would hold up.
      </p>
      <div class="actions">
        <button
          type="button"
          aria-expanded={html !== undefined}
          onClick={async () => setHtml(html ? undefined : await session.report())}
        >
          {html ? "Hide the report" : "Read the report"}
        </button>
        <button type="button" onClick={saveReport}>
          Save the report
        </button>
      </div>
      {html && (
        <iframe title="The full report" srcdoc={html} onLoad={({ currentTarget }) => fit(currentTarget)} />
      )}
    </section>
  );
}

/** What was assumed, and the command that repeats the verdict. */
export function Details({ judged: { notes, command } }: { judged: Judged }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  return (
    <>
      {notes.length > 0 && (
        <details>
          <summary>What was assumed</summary>
          <ul>
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </details>
      )}
      <details>
        <summary>The command that repeats this verdict</summary>
        <pre>
          <code>{command}</code>
        </pre>
        <button
          type="button"
          class="link"
          onClick={() => navigator.clipboard?.writeText(command).then(() => setCopied(true))}
        >
          {isCopied ? "Copied" : "Copy the command"}
        </button>
      </details>
    </>
  );
}

/** Lets the page scroll the report, rather than the frame. */
function fit(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument?.documentElement;
  if (!page) return;
  new ResizeObserver(() => {
    frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`;
  }).observe(page);
}
