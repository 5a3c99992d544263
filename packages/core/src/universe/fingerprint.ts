// Stored results hold these, so they must not change.
import { bytesOf, sha256, toHex } from "../hash.ts";
import { listMarkets, type Prices } from "./prices.ts";
import { type AnyUniverse, totalReturn } from "./universe.ts";

/** A short name for some content, the same on every machine. */
export function fingerprint(...parts: readonly (string | ArrayBufferView)[]): string {
  return toHex(sha256(...parts.map(bytesOf).flatMap((bytes) => [`${bytes.length}:`, bytes]))).slice(0, 16);
}

export function fingerprintPrices(prices: Prices): string {
  const columns = listMarkets(prices).flatMap(({ times, open, high, low, close, volume }) =>
    [Float64Array.from(times), open, high, low, close, volume].map((column) => column ?? ""),
  );
  return fingerprint(...columns);
}

/** Of the rules' names and results, in any order. */
export function fingerprintUniverse({ rules }: AnyUniverse): string {
  const lines = Array.from(rules, ({ name, returns }) => `${name} ${totalReturn(returns).toFixed(6)}`);
  return fingerprint(lines.sort().join("\n"));
}
