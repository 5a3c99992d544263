import type { Progress } from "@luckcheck/rerun";
import type { Terminal } from "../terminal/terminal.ts";

/** Logs have no bar, and CI services end a job that stays silent. */
const LOG_EVERY_MS = 300_000;

export function showProgress(terminal: Terminal): (progress: Progress) => void {
  const draw = terminal.progress("reruns");
  let loggedAt = performance.now();
  return ({ done, total, secondsLeft }) => {
    const detail = `${done} of ${total}, ${duration(secondsLeft)} left`;
    if (performance.now() - loggedAt > LOG_EVERY_MS) {
      terminal.warn(`Reruns: ${detail}.`);
      loggedAt = performance.now();
    }
    draw(done / total, detail);
  };
}

export function duration(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} s`;
  return seconds < 7200 ? `${Math.ceil(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
