import { Gunzip } from "fflate";
import { checkSize } from "../limits.ts";
import { concat } from "../lists.ts";
import scanner from "./luckcheck-scanner.wasm" with { type: "bytes" };
import type { Platform } from "./platform.ts";

export const platform: Platform = {
  scannerBytes: () => scanner,
  gunzip(packed) {
    // The streaming form, since `gunzipSync` stops after the first of several joined archives.
    const pieces: Uint8Array[] = [];
    let size = 0;
    new Gunzip((piece) => {
      size += piece.length;
      checkSize("Its unpacked size", size);
      pieces.push(piece);
    }).push(packed, true);
    return concat(pieces);
  },
  withinTime: (_, work) => work(),
};
