export type { Attempt } from "./attempts.ts";
export { type Draft, type Ledger, openLedger } from "./ledger.ts";
export { folderStore, memoryStore, type Store } from "./store.ts";
