/** What we use of the Cephes library, whose package does not export its types. */
export interface Cephes {
  erfc(x: number): number;
  ndtri(probability: number): number;
  incbet(a: number, b: number, x: number): number;
}

/** Threads that share the kernel's memory, and call its functions. */
export interface Pool {
  readonly size: number;
  /** False once it was stopped, or a thread died. */
  readonly isAlive: boolean;
  run(name: string, args: readonly unknown[]): Promise<unknown>;
  stop(): Promise<void>;
}

/** All that differs between Node and a browser. `#platform` in package.json picks one. */
export interface Platform {
  kernelBytes(): Uint8Array<ArrayBuffer>;
  sha256(parts: readonly Uint8Array[]): Uint8Array;
  cephes(): Cephes;
  /** Absent where threads cannot share memory. */
  readonly threads?: {
    cores(): number;
    start(size: number, kernel: { module: WebAssembly.Module; memory: WebAssembly.Memory }): Promise<Pool>;
  };
}
