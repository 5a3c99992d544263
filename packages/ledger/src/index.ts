export { type Draft, type Ledger, openLedger } from "./ledger.ts";
export type { Review, ReviewedAttempt } from "./review.ts";
export { folderStore, memoryStore, type Store } from "./store.ts";
