import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Progress } from "../job.ts";
import type { Engine } from "./engine.ts";
import { Result } from "./result.tsx";
import { useSession } from "./session.ts";
import { Start } from "./start.tsx";

export function App({ engine }: { engine: Engine }): JSX.Element {
  const session = useSession(engine);
  const { shown, progress } = session;
  const verdict = shown && "verdict" in shown.outcome ? shown.outcome.verdict : "";
  const last = useRef(shown);
  useLayoutEffect(() => {
    document.body.className = verdict;
    if (last.current === shown) return;
    last.current = shown;
    // A screen reader then reads out the new verdict.
    document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [shown]);
  return (
    <main>
      <p class="masthead">
        <b>luckcheck</b>
        {shown ? (
          <button type="button" class="link" onClick={() => session.check({ inputs: [], answers: {} })}>
            Start a new check
          </button>
        ) : (
          <span>Your files never leave this device</span>
        )}
      </p>
      <div role="status">{progress && <Working progress={progress} cancel={session.cancel} />}</div>
      <div class="stage" inert={progress !== undefined}>
        {shown ? <Result session={session} shown={shown} /> : <Start session={session} />}
      </div>
    </main>
  );
}

function Working({
  progress: { label, share },
  cancel,
}: {
  progress: Progress;
  cancel(): void;
}): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [before] = useState(document.activeElement as HTMLElement | null);
  // The rest of the page is inert meanwhile, so the focus waits here and then goes back.
  useLayoutEffect(() => {
    button.current?.focus();
    return () => queueMicrotask(() => document.activeElement === document.body && before?.focus());
  }, []);
  return (
    <div class="working">
      <p>{label}…</p>
      {share === undefined ? (
        <progress key="waiting" aria-label={label} />
      ) : (
        <progress aria-label={label} value={share} />
      )}
      <button type="button" ref={button} onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
