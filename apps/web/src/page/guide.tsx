import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EXPORTS } from "./platforms.ts";

/** Where to click to export, for one platform at a time. */
export function Guide({ formats = [] }: { formats?: readonly string[] }): JSX.Element {
  const platforms = Object.keys(EXPORTS);
  const [chosen, choose] = useState(
    platforms.find((name) => formats.some((format) => format.startsWith(name))) ?? platforms[0],
  );
  return (
    <div class="guide">
      <fieldset class="chips" aria-label="Your platform">
        {platforms.map((name) => (
          <label key={name}>
            <input type="radio" name="platform" checked={name === chosen} onChange={() => choose(name)} />
            {name}
          </label>
        ))}
      </fieldset>
      <ol aria-live="polite">
        {EXPORTS[chosen].map((step) => (
          <li key={step}>
            {step.split("*").map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part))}
          </li>
        ))}
      </ol>
    </div>
  );
}
