// Plain JavaScript, so that a thread starts the same way from source and from the bundle.
import { workerData } from "node:worker_threads";

const { module, memory } = workerData;
const { exports } = new WebAssembly.Instance(module, { env: { memory } });

export default ({ name, args }) => exports[name](...args);
