import { lstatSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { mend } from "./guard.ts";
import { unlessDenied } from "./scan.ts";
import { loadState, type State } from "./state.ts";
import { release } from "./watchdog.ts";

const WATCHDOG_SECONDS = 10;

/** What an earlier test of ours left in `folder`, unless it still runs. */
export async function leftIn(folder: string): Promise<State | undefined> {
  if (unlessDenied(() => lstatSync(folder).uid) !== (process.getuid?.() ?? 0)) return undefined;
  for (let tenths = 0; ; tenths++) {
    const state = loadState(folder);
    if (!state?.owner) return state;
    if (isAlive(state.owner.pid)) return undefined;
    if (isAlive(state.owner.watchdog) && tenths < 10 * WATCHDOG_SECONDS) {
      await sleep(100);
      continue;
    }
    // Its watchdog died with it. Any change may have been made since, by the user, and so none is undone.
    const trespass = state.isArmed ? mend(state, { mayPutBack: false }) : undefined;
    release(state);
    if (trespass) throw trespass;
  }
}

function isAlive(pid: number | undefined): boolean {
  try {
    return pid !== undefined && process.kill(pid, 0);
  } catch {
    return false;
  }
}
