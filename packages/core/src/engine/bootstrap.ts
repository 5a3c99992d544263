import type { Column } from "./column.ts";
import { ExactSums } from "./draws.ts";
import { type Allocate, loadKernel, withHeap } from "./kernel.ts";
import { Screened } from "./screened.ts";
import { type Plan, Slot, slotBytesFor, tileSizeOf } from "./slot.ts";
import { type Call, callOn, slotsFor, threadCount } from "./threads.ts";
import { inTiles } from "./tiles.ts";

/** Gets what each measure says of some columns. It is valid only during the call. */
export type Visit<C extends Column> = (measures: readonly Screened<C>[]) => void;

const MAX_BATCH = 16_384;
const MB = 2 ** 20;
/** Pairs times tiles: about a tenth of a second, below which starting threads costs more than it saves. */
const WORTH_THREADS = 3e7;

/**
 * Resamples every column on the same days. The resamples come in batches, and within a batch the columns are
 * visited in their own order, on any number of threads.
 */
export function bootstrap<C extends Column>(
  columns: Iterable<C>,
  plan: Plan<C>,
  visit: Visit<C>,
): Promise<void> {
  return withHeap(async (allocate) => {
    const job = new Job(plan, allocate);
    await job.run(columns, visit, await callOn(job.threads));
  });
}

class Job<C extends Column> {
  readonly threads: number;
  readonly #kernel = loadKernel();
  readonly #plan: Plan<C>;
  readonly #capacity: number;
  readonly #groupBytes: number;
  readonly #batchSize: number;
  readonly #groups: number;
  readonly #drawScratch: number[];
  readonly #slots: Slot<C>[];
  readonly #exact: ExactSums;

  constructor(plan: Plan<C>, allocate: Allocate) {
    const { GROUP, SPAN } = this.#kernel;
    const { periods, block, resamples } = plan;
    this.#plan = plan;

    // A span gets a pair for each block that starts in it, runs into it or wraps; cancelling leaves under 0.6 a day.
    const spans = Math.ceil(periods / SPAN);
    const pairsPerSpan = Math.min(SPAN, periods) * Math.min(1.5 / block, 0.6) + 4;
    this.#capacity = Math.ceil(pairsPerSpan * 1.1) * GROUP;
    this.#groupBytes = spans * (GROUP * 4 + 2 * this.#capacity);
    const groups = Math.min(
      Math.ceil(resamples / GROUP),
      Math.ceil((96 * MB) / this.#groupBytes),
      MAX_BATCH / GROUP,
    );
    this.#batchSize = groups * GROUP;

    const tiles = Math.ceil(plan.columnCount / tileSizeOf(plan));
    const work = resamples * spans * pairsPerSpan * (tiles + 4);
    const batch = Math.min(resamples, this.#batchSize);
    const slotBytes = slotBytesFor(plan, batch);
    const wanted = work < WORTH_THREADS ? 1 : threadCount(plan.threads);
    this.threads = Math.max(1, Math.min(wanted, Math.floor((512 * MB) / slotBytes)));

    this.#exact = new ExactSums(plan, allocate);
    this.#groups = allocate(groups * this.#groupBytes);
    this.#drawScratch = Array.from({ length: groups }, () => allocate(spans * (SPAN + 2) * 16));
    const draws = [this.#groups, this.#groupBytes, this.#capacity] as const;
    this.#slots = Array.from(
      { length: Math.min(tiles, slotsFor(this.threads, slotBytes)) },
      () => new Slot(plan, batch, draws, this.#exact, allocate),
    );
  }

  async run(columns: Iterable<C>, visit: Visit<C>, call: Call): Promise<void> {
    const { resamples, columnCount, measures, onProgress } = this.#plan;
    let done = 0;
    for (let first = 0; first < resamples; first += this.#batchSize) {
      const count = Math.min(this.#batchSize, resamples - first);
      const reach = await this.#draw(first, count, call);
      this.#exact.forget();
      await inTiles(columns, tileSizeOf(this.#plan), this.#slots, {
        write: (column, slot, place) => slot.write(column, place),
        run: (slot, tile) => call("sumTile", slot.seal(tile, first, count), tile.length, count, reach),
        read(slot, tile) {
          slot.checkDrift(tile.length);
          visit(measures.map((_, measure) => new Screened(slot, measure, tile, first, count)));
          done += count * tile.length;
          onProgress?.(done / (columnCount * resamples));
        },
      });
    }
  }

  /** Gives the reach of the draws. */
  async #draw(first: number, count: number, call: Call): Promise<number> {
    const { GROUP } = this.#kernel;
    const { seed, block, resampling, periods } = this.#plan;
    const drawing = this.#drawScratch.slice(0, Math.ceil(count / GROUP)).map((scratch, group) => {
      const range = [first + group * GROUP, Math.min(GROUP, count - group * GROUP)] as const;
      const address = this.#groups + group * this.#groupBytes;
      return call(
        "drawGroup",
        seed,
        block,
        resampling === "circular",
        periods,
        ...range,
        address,
        this.#capacity,
        scratch,
      );
    });
    await Promise.allSettled(drawing);
    return Math.max(...(await Promise.all(drawing)));
  }
}
