import { InputError } from "@luckcheck/core";
import type { InputFile } from "../../2-cells/input-file.ts";
import type { Finding, SearchFacts } from "../../4-trials/finding.ts";
import { baseName, stem } from "../../names.ts";
import type { Format } from "../format.ts";
import { failureOf, trialOf } from "./result.ts";

const CONFIG = "optimizer-config.json";
const RESULT =
  /^\s*\{\s*"(charts|rollingWindow|alphaRuntimeStatistics|totalPerformance)"\s*:\s*\{|"Strategy Equity"\s*:\s*\{/i;
const SUMMARY = /-summary(?=\.json$)/;
const BACKTEST_ID = /^[\da-f]{8}-[\da-f-]{27}$/;
const SIDE_FILE =
  /(^|[/\\])(config|report\.(html|pdf)|([\w-]+-)?log\.txt|data-monitor-report-\d+\.json|(failed|succeeded)-data-requests-\d+\.txt|[\w-]*(order-events|alpha-results|insights)\.json)$/;

/** A backtest's result, and the folders that `lean backtest` and `lean optimize` write. */
export const lean: Format = {
  id: "lean",

  recognises: (file) => isConfig(file) || isResult(file),

  isSideFile(file) {
    const { path } = file;
    if (isResult(file))
      return SUMMARY.test(path) && Boolean(file.folder?.file(baseName(path).replace(SUMMARY, "")));
    // Each run keeps a copy of the algorithm in `code`, beside its log.
    const run = /^(?:.*[/\\])?code([/\\].*)/.exec(path);
    const log = run && `${"../".repeat(run[1].split(/[/\\]/).length - 1)}log.txt`;
    return SIDE_FILE.test(path) || Boolean(log && file.folder?.file(log));
  },

  async *read(file, { paths }): AsyncGenerator<Finding> {
    if (isConfig(file)) return yield { search: optimizationBeside(file) };
    const failure = failureOf(file.json());
    if (failure && paths.length === 1)
      throw new InputError(`The run did not finish (${failure}).`, {
        fix: "Mend the algorithm and run it again.",
      });
    if (failure) {
      yield { note: `${file.path} did not finish (${failure}), so it counts as a failed trial.` };
      return yield { search: { failed: 1 } };
    }
    yield { trial: trialOf(stem(file.path), file.json()) };
    // Read here, so that a glob which leaves the config out does not hide an adaptive search.
    const config = file.beside(`../${CONFIG}`);
    if (config && !/GridSearchOptimizationStrategy/.test(config.text()))
      yield { search: { kind: "adaptive" } };
  },
};

function isResult({ kind, headText }: InputFile): boolean {
  return kind === "json" && RESULT.test(headText);
}

function isConfig({ kind, headText }: InputFile): boolean {
  return kind === "json" && /"optimization-strategy"\s*:/.test(headText);
}

/** A trial that died early leaves a folder without a result. The log's last lines name the winner. */
function optimizationBeside(config: InputFile): SearchFacts {
  const hasResult = (id: string): boolean => Boolean(config.folder?.file(`${id}/${id}.json`));
  const failed = (config.folder?.names() ?? []).filter(
    (name) => BACKTEST_ID.test(name) && !hasResult(name),
  ).length;
  const log = config.beside("log.txt")?.text() ?? "";
  const pick = /ParameterSet: \([^)]*\) backtestId '([\w-]+)'/.exec(log)?.[1];
  return { failed, pick: pick && hasResult(pick) ? pick : undefined };
}
