import { withoutByproducts } from "../5-formats/freqtrade/user-data.ts";

const DATA_FILE = /\.(csv|tsv|json|jsonl|ndjson|fthypt|xlsx|parquet|feather|arrow|zip|xml|html?)(\.gz)?$/i;
const NOT_RESULTS = /^(\.[^.]|node_modules$|__pycache__$|package(-lock)?\.json$|luckcheck\.config\.)/;

/** Of the files that an optimizer wrote, by their paths from its working folder, those that should hold trials. */
export function trialFilesAmong(written: readonly string[]): string[] {
  return withoutByproducts(
    written.filter(
      (path) => DATA_FILE.test(path) && !path.split(/[/\\]/).some((name) => NOT_RESULTS.test(name)),
    ),
  );
}
