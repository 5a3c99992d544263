import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { LIMITS } from "../limits.ts";
import { fullPath, open } from "./disk.ts";
import { find } from "./find.ts";
import type { Platform } from "./platform.ts";

export const platform: Platform = {
  disk: { find, open, fullPath },
  gunzip: (packed) => gunzipSync(packed, { maxOutputLength: LIMITS.wholeBytes }),
  withinTime: (timeout, work) => runInNewContext("work()", { work }, { timeout }),
};
