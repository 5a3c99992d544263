import { unpackFeather } from "@luckcheck/adapter-files";
import { Type, tableFromIPC } from "@uwdata/flechette";
import { isNumberArray, type Layout, type NumberArray, store, toNumbers } from "./layout.ts";

/** The columns of an uncompressed file are views of its bytes, so new prices are written straight into it. */
export async function featherLayout(packed: Uint8Array): Promise<Layout> {
  const bytes = await unpackFeather(packed);
  const { children, schema } = tableFromIPC(bytes, { useBigInt: true });
  const isNumeric = (column: number): boolean =>
    [Type.Float, Type.Int].some((id) => id === schema.fields[column].type.typeId);
  return {
    columns: children.map((child, column) =>
      schema.fields[column].type.typeId === Type.Timestamp
        ? new Float64Array(child.length).fill(Number.NaN)
        : toNumbers(child.toArray()),
    ),
    names: schema.fields.map(({ name }) => name),
    textAt: (column, row) => String(children[column].at(row)),
    writer(chosen) {
      const batches = chosen.map((column) => children[column].data);
      const isView = ({ values }: { values: unknown }): boolean =>
        isNumberArray(values) && values.buffer === bytes.buffer;
      if (!chosen.every(isNumeric) || !batches.flat().every(isView)) return undefined;
      return (values) => {
        batches.forEach((column, index) => {
          let row = 0;
          for (const { length, values: into } of column) {
            store(values[index].subarray(row, row + length), into as NumberArray);
            row += length;
          }
        });
        return bytes;
      };
    },
  };
}
