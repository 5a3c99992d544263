// The watchdog has no TypeScript loader, so running from source starts here.
import { register } from "tsx/esm/api";

register();
export const { recover } = await import("./rerun-recovery.ts");
