// AssemblyScript, for SIMD and 64-bit integers. src/3-tables/kernel.ts loads it, and lays out the memory.
export { measure } from "./measure";
export { scanNumbers } from "./scan";
