// The library types only its main entry, which is slow to load and does not export the two steps of `tableFromIPC`.
declare module "@uwdata/flechette/src/index.js" {
  export * from "@uwdata/flechette";
}

declare module "@uwdata/flechette/src/compression.js" {
  export { setCompressionCodec } from "@uwdata/flechette";
}

declare module "@uwdata/flechette/src/constants.js" {
  export { CompressionType, Type } from "@uwdata/flechette";
}

declare module "@uwdata/flechette/src/decode/decode-ipc.js" {
  export { decodeIPC } from "@uwdata/flechette/dist/types/decode/decode-ipc.js";
}

declare module "@uwdata/flechette/src/decode/table-from-ipc.js" {
  export { createTable } from "@uwdata/flechette/dist/types/decode/table-from-ipc.js";
}
