/** The three steps that each tile of columns goes through, in a slot of the kernel's memory. */
export interface Stages<Column, Slot> {
  write(column: Column, slot: Slot, place: number): void;
  /** Calls the kernel, on any thread. */
  run(slot: Slot, tile: readonly Column[]): Promise<void>;
  read(slot: Slot, tile: readonly Column[]): void;
}

/** Fills some slots and reads others while the kernel works on the rest. Columns are read in their own order. */
export async function inTiles<Column, Slot>(
  columns: Iterable<Column>,
  size: number,
  slots: readonly Slot[],
  { write, run, read }: Stages<Column, Slot>,
): Promise<void> {
  const running: { tile: Column[]; slot: Slot; done: Promise<void> }[] = [];
  const free = [...slots];
  let tile: Column[] = [];

  const start = (): void => {
    const slot = free.shift() as Slot;
    const done = run(slot, tile);
    // A failure surfaces when its turn comes, not as an unhandled rejection.
    done.catch(() => undefined);
    running.push({ tile, slot, done });
    tile = [];
  };
  const finishOldest = async (): Promise<void> => {
    const [oldest] = running;
    await oldest.done;
    running.shift();
    read(oldest.slot, oldest.tile);
    free.push(oldest.slot);
  };

  try {
    for (const column of columns) {
      if (free.length === 0) await finishOldest();
      write(column, free[0], tile.length);
      if (tile.push(column) === size) start();
    }
    if (tile.length > 0) start();
    while (running.length > 0) await finishOldest();
  } finally {
    // No thread may still be writing when the next job takes the memory.
    await Promise.allSettled(running.map(({ done }) => done));
  }
}
