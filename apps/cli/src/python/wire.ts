// Messages to and from packages/python/luckcheck/_wire.py: the sizes of all parts, the JSON, and then its arrays
// as raw float64. The two sides take turns, so reading may block.
import { readSync, writeSync } from "node:fs";

const ARRAY = "$array";

/** Ends the process if Python has gone. */
function fill<View extends NodeJS.ArrayBufferView>(view: View): View {
  for (let done = 0; done < view.byteLength; ) {
    const read = readSync(0, view, done, Math.min(view.byteLength - done, 2 ** 30), null);
    if (read === 0) process.exit();
    done += read;
  }
  return view;
}

function write(view: NodeJS.ArrayBufferView): void {
  for (let done = 0; done < view.byteLength; ) done += writeSync(1, view, done, view.byteLength - done);
}

export function receive<Message>(): Message {
  const [size, count] = fill(new Uint32Array(2));
  const lengths = fill(new Uint32Array(count));
  const json = fill(Buffer.allocUnsafe(size)).toString();
  const arrays = Array.from(lengths, (length) => fill(new Float64Array(length)));
  return JSON.parse(json, (_, value) => (value?.[ARRAY] === undefined ? value : arrays[value[ARRAY]]));
}

export function send(message: object): void {
  const arrays: Float64Array[] = [];
  const json = Buffer.from(
    JSON.stringify(message, (_, value) =>
      value instanceof Float64Array ? { [ARRAY]: arrays.push(value) - 1 } : value,
    ),
  );
  const sizes = Uint32Array.from([json.length, arrays.length, ...arrays.map(({ length }) => length)]);
  for (const part of [sizes, json, ...arrays]) write(part);
}
