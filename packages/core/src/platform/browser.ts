import { sha256 } from "@noble/hashes/sha2.js";
import cephes from "cephes";
import kernel from "./luckcheck-kernel.wasm" with { type: "bytes" };
import type { Platform } from "./platform.ts";

await cephes.compiled;

/** A page that is opened from disk cannot share memory with threads, so it has none. */
export const platform: Platform = {
  kernelBytes: () => kernel,
  sha256: (parts) => parts.reduce((hash, part) => hash.update(part), sha256.create()).digest(),
  cephes: () => cephes,
};
