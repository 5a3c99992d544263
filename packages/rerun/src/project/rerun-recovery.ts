import { loadState, remove } from "./state.ts";
import { abandon } from "./watchdog.ts";

/** Runs in the watchdog, once the test has been killed. The last line of `heard` names the runs under way. */
export function recover(folder: string, heard: string): void {
  const pids = (heard.split("\n").at(-1)?.match(/\d+/g) ?? []).map(Number);
  const state = loadState(folder);
  const message = state ? abandon(state, pids) : remove(folder);
  if (message) console.error(`luckcheck: ${message}`);
}
