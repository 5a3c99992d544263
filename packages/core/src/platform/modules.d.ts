declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "cephes" {
  const cephes: import("./platform.ts").Cephes & { compiled: Promise<void> };
  export default cephes;
}
