import { platform } from "#platform";

type Address = number;
type DrawArguments = [seed: number, block: number, circular: boolean, periods: number];

/** What packages/core/kernel exports; each function is described there. */
export interface KernelFunctions {
  scoreTile(
    columns: Address,
    columnBytes: number,
    count: number,
    periods: number,
    geometric: boolean,
    lags: number,
  ): void;
  autocovariance(column: Address, periods: number, lag: number): number;
  writeBlocks(...args: [...DrawArguments, resample: number, out: Address]): Address;
  toPrefixSums(column: Address, squares: Address, periods: number, geometric: boolean): void;
  exactSum(column: Address, blocks: Address, blocksEnd: Address): number;
  drawGroup(
    ...args: [
      ...DrawArguments,
      first: number,
      count: number,
      group: Address,
      capacity: number,
      scratch: Address,
    ]
  ): number;
  sumTile(tile: Address, lanes: number, count: number, reach: number): void;
  screen(
    tile: Address,
    measure: number,
    firstLane: number,
    endLane: number,
    first: number,
    count: number,
    report: Address,
  ): void;
}

type Constant = "GROUP" | "LANES" | "SPAN" | `${"HEADER" | "REPORT" | "ROW" | "TABLE" | "TERMS"}_BYTES`;

export interface Kernel extends KernelFunctions, Readonly<Record<Constant, number>> {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
}

/** Five hundred years of days. It keeps the largest job within the kernel's 2 GB. */
export const MAX_PERIODS = 200_000;

const PAGE = 65_536;
/** For synchronous calls on the main thread. The page before it holds the kernel's constants. */
export const SCRATCH: Address = PAGE;
/** Where the memory of the running job begins. */
const HEAP: Address = 32 * PAGE;

let loaded: Kernel | undefined;

export function loadKernel(): Kernel {
  if (loaded) return loaded;
  const module = new WebAssembly.Module(platform.kernelBytes());
  const memory = new WebAssembly.Memory({ initial: HEAP / PAGE, maximum: 32_768, shared: true });
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  const members = Object.entries(exports).map(([name, member]) => [
    name,
    member instanceof WebAssembly.Global ? member.value : member,
  ]);
  loaded = { ...Object.fromEntries(members), module, memory } as Kernel;
  return loaded;
}

/** Hands out memory from the start of the heap, aligned to cache lines. */
export type Allocate = (bytes: number) => Address;

let lastJob: Promise<unknown> = Promise.resolve();

/** Runs `job` once the jobs before it are done: they share one memory, and each can use every core. */
export function withHeap<T>(job: (allocate: Allocate) => Promise<T>): Promise<T> {
  const { memory } = loadKernel();
  let next = HEAP;
  const allocate: Allocate = (bytes) => {
    const address = next;
    next += Math.ceil(bytes / 128) * 128;
    const missing = next - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
    return address;
  };
  const result = lastJob.then(() => job(allocate));
  lastJob = result.catch(() => undefined);
  return result;
}
