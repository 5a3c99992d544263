import { expect, it } from "vitest";
import { nextChance, pValueOf, stagesAt } from "../src/reruns/stopping.ts";

/** Every way in which a staged test can end without an edge, by Laplace's rule of succession. */
function endings(alpha) {
  const plan = { alpha, permutations: stagesAt(alpha)[2].reruns, staged: true, stopEarly: true };
  const found = [];
  let chances = [1, 0, 0, 0];
  for (let reruns = 1; reruns <= plan.permutations; reruns++) {
    const next = [0, 0, 0, 0, 0];
    chances.forEach((chance, asGood) => {
      next[asGood + 1] += (chance * (asGood + 1)) / (reruns + 1);
      next[asGood] += (chance * (reruns - asGood)) / (reruns + 1);
    });
    chances = next
      .map((chance, asGood) => {
        if (chance === 0 || (asGood < 4 && nextChance(plan, asGood) > reruns)) return chance;
        found.push({ chance, reruns, passes: asGood < 4, pValue: pValueOf(plan, reruns, asGood) });
        return 0;
      })
      .slice(0, 4);
  }
  return found;
}
const sum = (list, of) => list.reduce((total, one) => total + of(one), 0);

it("passes 4.92% of worthless searches, which take 14 reruns on average", () => {
  const all = endings(0.05);
  expect(stagesAt(0.05).map(({ reruns, asGood }) => [asGood, reruns])).toEqual([
    [0, 29],
    [1, 59],
    [3, 99],
  ]);
  expect(sum(all, ({ chance, passes }) => chance * passes)).toBeCloseTo(0.0492, 4);
  expect(sum(all, ({ chance, reruns }) => chance * reruns)).toBeCloseTo(14, 0);
});

it("gives p-values that are valid at every level, and agree with the verdict, at any alpha", () => {
  for (let alpha = 0.5; alpha > 0.004; alpha *= 0.93) {
    const all = endings(alpha).sort((a, b) => a.pValue - b.pValue);
    let below = 0;
    const faults = all.filter(({ chance, passes, pValue }) => {
      below += chance;
      return below > pValue + 1e-12 || passes !== pValue <= alpha;
    });
    expect([faults, below], String(alpha)).toEqual([[], expect.closeTo(1, 9)]);
  }
});
