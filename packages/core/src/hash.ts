import { platform } from "#platform";

const utf8 = new TextEncoder();

export function bytesOf(part: string | ArrayBufferView): Uint8Array {
  return typeof part === "string"
    ? utf8.encode(part)
    : new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
}

export function sha256(...parts: readonly (string | ArrayBufferView)[]): Uint8Array {
  return platform.sha256(parts.map(bytesOf));
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
