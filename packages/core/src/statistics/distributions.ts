import { platform } from "#platform";
import { leastPositive } from "./bisect.ts";

// Every lower tail keeps its relative precision. For an upper tail, use symmetry: `normalCdf(-z)`.

/** Further out the normal tail underflows, which Cephes reports by throwing. */
const FARTHEST_Z = 37.5;

const { cephes } = platform;

/** The probability that a standard normal value is at most `z`. */
export function normalCdf(z: number): number {
  return Math.abs(z) > FARTHEST_Z ? Number(z > 0) : cephes().erfc(-z / Math.SQRT2) / 2;
}

/** The inverse of `normalCdf`. */
export function normalQuantile(probability: number): number {
  return probability > 0 && probability < 1 ? cephes().ndtri(probability) : endOfRange(probability);
}

/** The probability that Student's t, with `degrees` of freedom, is at most `t`. */
export function studentCdf(t: number, degrees: number): number {
  if (Number.isNaN(t) || !(degrees > 0)) return Number.NaN;
  const square = t * t;
  // Abramowitz and Stegun 26.7.1, in the form that does not cancel on each side of |t| = 1.
  const tail =
    square < 1
      ? (1 - cephes().incbet(0.5, degrees / 2, square / (degrees + square))) / 2
      : cephes().incbet(degrees / 2, 0.5, degrees / (degrees + square)) / 2;
  return t < 0 ? tail : 1 - tail;
}

/** The inverse of `studentCdf`. */
export function studentQuantile(probability: number, degrees: number): number {
  if (!(degrees > 0)) return Number.NaN;
  if (!(probability > 0 && probability < 1)) return endOfRange(probability);
  if (probability === 0.5) return 0;
  // Cephes's own inverse goes astray in the tails when there are thousands of degrees of freedom.
  const tail = Math.min(probability, 1 - probability);
  return Math.sign(probability - 0.5) * leastPositive((t) => studentCdf(-t, degrees) <= tail);
}

function endOfRange(probability: number): number {
  return probability === 0 ? -Infinity : probability === 1 ? Infinity : Number.NaN;
}
