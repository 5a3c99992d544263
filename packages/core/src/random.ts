import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { sha256 } from "./hash.ts";

export interface Random {
  /** From 0 up to, but not including, 1. */
  uniform(): number;
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  normal(): number;
  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List;
}

/** A seeded generator. Different keys give independent streams, so job 7 can draw without jobs 0 to 6. */
export function createRandom(...key: readonly (number | string)[]): Random {
  const digest = new DataView(Uint8Array.from(sha256(JSON.stringify(key))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset, true)));
  const uniform = (): number => uniformFloat64(generator);
  const below = (count: number): number => Math.floor(uniform() * count);
  let spareNormal = Number.NaN;

  return {
    uniform,
    below,
    // The polar method (Marsaglia and Bray 1964), which yields two values at a time.
    normal(): number {
      const spare = spareNormal;
      spareNormal = Number.NaN;
      if (!Number.isNaN(spare)) return spare;
      for (;;) {
        const x = 2 * uniform() - 1;
        const y = 2 * uniform() - 1;
        const square = x * x + y * y;
        if (square >= 1 || square === 0) continue;
        const scale = Math.sqrt((-2 * Math.log(square)) / square);
        spareNormal = y * scale;
        return x * scale;
      }
    },
    shuffle(list) {
      for (let last = list.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const held = list[last];
        list[last] = list[other];
        list[other] = held;
      }
      return list;
    },
  };
}
