import type { JSX } from "preact";
import type { Judged, Reading } from "../job.ts";
import { nameOf } from "./platforms.ts";

/** What was read: the platform, the judged rule's figures and its equity curve. */
export function Record({ judged: { verdict, figures, outlook, reading } }: { judged: Judged }): JSX.Element {
  return (
    <section class={`card record ${verdict === "inconclusive" ? "" : "decided"}`} aria-label="What was read">
      <p>
        <span>
          {reading.role} <b>{reading.rule}</b>
        </span>
        <span>{reading.formats.map(nameOf).join(" + ")}</span>
      </p>
      <dl>
        {figures.map(([label, value, note]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <b>{value}</b>
              {note}
            </dd>
          </div>
        ))}
      </dl>
      <Curves reading={reading} />
      {outlook && <div class="outlook">{outlook}</div>}
    </section>
  );
}

function Curves({ reading: { curves, span } }: { reading: Reading }): JSX.Element {
  const all = curves.flat().filter(Number.isFinite);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const y = (value: number): number => 100 - (100 * (Math.min(value, high) - low)) / (high - low || 1);
  const [own, market] = curves.map((curve) =>
    curve
      .map((value, at) => `${((100 * at) / (curve.length - 1)).toFixed(2)},${y(value).toFixed(2)}`)
      .join(" "),
  );
  return (
    <figure>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The rule's equity curve">
        <polygon class="fill" points={`${own} 100,${y(1)}`} />
        <line x1="0" x2="100" y1={y(1)} y2={y(1)} />
        {market && <polyline class="market" points={market} />}
        <polyline points={own} />
      </svg>
      <figcaption>
        <span>{span[0]}</span>
        <span>{market ? "Equity, market in grey" : "Equity"}</span>
        <span>{span[1]}</span>
      </figcaption>
    </figure>
  );
}
