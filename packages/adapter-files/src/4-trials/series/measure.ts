import { ADDRESS, loadKernel, PAGE } from "../../3-tables/kernel.ts";

/** Counts of values by their size and of jumps; sums of the values less the first, and of squared steps; the extremes. */
type Measures = Record<
  "moves" | "large" | "huge" | "jumps" | "sum" | "squares" | "steps" | "least" | "most",
  number
>;

/** In doubles. */
const [OUT, START, MOST_AT_ONCE] = [ADDRESS.free / 8, ADDRESS.free / 8 + 16, PAGE / 16];

let floats = new Float64Array();

export function measure(values: Float64Array, largeMove: number, hugeMove: number): Measures {
  const kernel = loadKernel();
  // A view empties when the memory grows.
  if (floats.length === 0) floats = new Float64Array(kernel.memory.buffer);
  const first = Number(values[0]);
  const size = Math.abs(first);
  // The kernel takes pairs, and the first value is easily measured alone.
  const odd = values.length % 2;
  const [moves, large, huge] = [0, largeMove, hugeMove].map((move) => odd * Number(size > move));
  const all = {
    moves,
    large,
    huge,
    jumps: 0,
    sum: 0,
    squares: 0,
    steps: first - first,
    least: first,
    most: first,
  };
  for (let start = odd; start < values.length; start += MOST_AT_ONCE) {
    const part = values.subarray(start, start + MOST_AT_ONCE);
    floats[START - 1] = start > 0 ? values[start - 1] : first;
    floats.set(part, START);
    kernel.measure(8 * START, part.length / 2, first, largeMove, hugeMove, 8 * OUT);
    all.moves += floats[OUT];
    all.large += floats[OUT + 1];
    all.huge += floats[OUT + 2];
    all.jumps += floats[OUT + 3];
    all.sum += floats[OUT + 4];
    all.squares += floats[OUT + 5];
    all.steps += floats[OUT + 6];
    all.least = Math.min(all.least, floats[OUT + 7]);
    all.most = Math.max(all.most, floats[OUT + 8]);
  }
  return all;
}
