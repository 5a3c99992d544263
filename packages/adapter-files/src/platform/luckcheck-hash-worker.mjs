// Plain JavaScript, so that the thread starts the same way from source and from the bundle.
import { createHash } from "node:crypto";
import { openSync, readSync } from "node:fs";
import { parentPort, workerData as path } from "node:worker_threads";

const hash = createHash("sha256");
const buffer = Buffer.allocUnsafe(2 ** 18);
// Node closes a thread's files when it ends.
const descriptor = openSync(path, "r");
for (let read = readSync(descriptor, buffer); read > 0; read = readSync(descriptor, buffer))
  hash.update(buffer.subarray(0, read));
parentPort.postMessage(hash.digest("hex"));
