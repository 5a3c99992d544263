import { MOST_DISTINCT } from "../2-cells/coded.ts";

/** The texts of one column, as bytes, each under a code. A string would take three times the memory. */
export class TextPool {
  #bytes = new Uint8Array(64);
  /** A text runs from its code's entry to the next. */
  #starts = new Uint32Array(8);
  #count = 0;
  /** Codes, plus one, by the hash of their text. */
  #slots = new Uint32Array(16);

  /** The code of the text from `start` up to `end`. A new text gets the next. */
  codeOf(source: Uint8Array, start: number, end: number): number {
    if (this.#count > 0 && this.#holds(this.#count - 1, source, start, end)) return this.#count - 1;
    const slot = this.#slotOf(source, start, end);
    if (this.#slots[slot]) return this.#slots[slot] - 1;
    const code = this.#add(source, start, end);
    if (code >= MOST_DISTINCT) return code;
    this.#slots[slot] = code + 1;
    if (2 * this.#count > this.#slots.length) this.#rehash();
    return code;
  }

  bytesOf(code: number): Uint8Array {
    return this.#bytes.subarray(this.#starts[code], this.#starts[code + 1]);
  }

  #slotOf(source: Uint8Array, start: number, end: number): number {
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash + source[at], 0x9e3779b1);
    const slots = this.#slots;
    let slot = hash >>> (Math.clz32(slots.length) + 1);
    while (slots[slot] && !this.#holds(slots[slot] - 1, source, start, end))
      slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  /** From the end, where dates and numbered names differ. */
  #holds(code: number, source: Uint8Array, start: number, end: number): boolean {
    const bytes = this.#bytes;
    let own = this.#starts[code + 1];
    if (own - this.#starts[code] !== end - start) return false;
    while (end > start) if (bytes[--own] !== source[--end]) return false;
    return true;
  }

  #add(source: Uint8Array, start: number, end: number): number {
    let own = this.#starts[this.#count];
    this.#bytes = withRoom(this.#bytes, own + end - start);
    this.#starts = withRoom(this.#starts, this.#count + 2);
    for (let at = start; at < end; at++) this.#bytes[own++] = source[at];
    this.#starts[this.#count + 1] = own;
    return this.#count++;
  }

  #rehash(): void {
    this.#slots = new Uint32Array(2 * this.#slots.length);
    for (let code = 0; code < this.#count; code++)
      this.#slots[this.#slotOf(this.#bytes, this.#starts[code], this.#starts[code + 1])] = code + 1;
  }
}

function withRoom<List extends Uint8Array | Uint32Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(2 * length);
  larger.set(list);
  return larger;
}
