import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { LIMITS } from "../limits.ts";
import { fullPath, open } from "./disk.ts";
import { find } from "./find.ts";
import type { Platform } from "./platform.ts";
import { scratch } from "./scratch.ts";

export const platform: Platform = {
  disk: { find, open, fullPath, scratch },
  scannerBytes: () => readFileSync(new URL("./luckcheck-scanner.wasm", import.meta.url)),
  gunzip: (packed) => gunzipSync(packed, { maxOutputLength: LIMITS.wholeBytes }),
  withinTime: (timeout, work) => runInNewContext("work()", { work }, { timeout }),
};
