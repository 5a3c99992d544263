import { latin1toString } from "@exodus/bytes/single-byte.js";
import { platform } from "#platform";

/** What ../../kernel exports; each function is described there. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  scanNumbers(
    start: number,
    out: number,
    stride: number,
    stops: number,
    delimiter: number,
    mark: number,
  ): number;
  measure(
    values: number,
    pairs: number,
    first: number,
    largeMove: number,
    hugeMove: number,
    out: number,
  ): void;
}

/** From `free` on, the memory is for whoever is at work. None may expect it to last past a pause. */
export const ADDRESS = { end: 8, powers: 32, free: 4096 };
/** The memory starts with one. */
export const PAGE = 65_536;

let kernel: Kernel | undefined;

export function loadKernel(): Kernel {
  kernel ??= instantiate();
  return kernel;
}

function instantiate(): Kernel {
  const parseSlowly = (start: number, end: number): number =>
    Number(latin1toString(new Uint8Array(loaded.memory.buffer, start, end - start)).replace(",", "."));
  const module = new WebAssembly.Module(platform.scannerBytes());
  const loaded = new WebAssembly.Instance(module, { scan: { parseSlowly } }).exports as unknown as Kernel;
  const view = new DataView(loaded.memory.buffer);
  for (let places = 0, at = ADDRESS.powers; places < 64; places++, at += 32) {
    const power = 10n ** BigInt(places);
    const inverse = 2n ** 400n / power;
    const rest = BigInt.asUintN(inverse.toString(2).length - 26, inverse);
    view.setBigUint64(at, power, true);
    for (const [index, value] of [power << 400n, inverse - rest, rest].entries())
      view.setFloat64(at + 8 * (index + 1), Number(value) / 2 ** 400, true);
  }
  return loaded;
}
