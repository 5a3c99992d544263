import { Gunzip } from "fflate";
import { checkSize } from "../limits.ts";
import { concat } from "../lists.ts";
import type { Platform } from "./platform.ts";

export const platform: Platform = {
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
