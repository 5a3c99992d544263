import type { JSX } from "preact";
import type { Upload } from "../job.ts";
import { DropLayer, FileButton } from "./files.tsx";
import { Guide } from "./guide.tsx";
import type { Session } from "./session.ts";

export function Start({ session }: { session: Session }): JSX.Element {
  const take = (inputs: Upload[]): void => session.check({ inputs, answers: {} });
  return (
    <>
      <h1 tabIndex={-1}>Is your backtest better than luck?</h1>
      <p class="reason">
        Try enough settings, and one will always look great. See whether your winner beats the luckiest of
        that many worthless strategies.
      </p>
      <div class="drop">
        <svg viewBox="0 0 120 44" width="120" height="44" aria-hidden="true">
          {[4, 9, 18, 29, 36, 33, 24, 15, 8, 4].map((height, bar) => (
            <rect key={bar} x={bar * 10} y={44 - height} width="8" height={height} rx="1" />
          ))}
          <rect class="winner" x="112" y="0" width="4" height="44" rx="1" />
        </svg>
        <h2>Drop your backtest's report here</h2>
        <p>One report is enough to start. Add the optimizer's results, or every trial, if you have them.</p>
        <div class="actions">
          <FileButton take={take} look="primary">
            Choose files
          </FileButton>
          <FileButton take={take} kind="folder">
            Choose a folder
          </FileButton>
        </div>
      </div>
      <p class="examples">
        No file at hand? Try a made-up{" "}
        <button type="button" class="link" onClick={() => session.tryExample("report")}>
          single report
        </button>{" "}
        or a{" "}
        <button type="button" class="link" onClick={() => session.tryExample("sweep")}>
          sweep of 100 settings
        </button>
        .
      </p>
      <section>
        <h2>Where to find your report</h2>
        <Guide />
      </section>
      <DropLayer targets={[{ label: "Drop to check", take }]} />
    </>
  );
}
