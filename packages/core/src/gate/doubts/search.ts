// Doubts about how many chances the winner had.
import { advise, option } from "../../advice.ts";
import { chancesOf, trialsCovered } from "../bounds.ts";
import type { Doubt } from "../evidence.ts";

export const adaptiveSearch: Doubt = {
  settledBy: ["space", "holdout", "later", "rerun"],
  find: ({ search, hasUntiedRerun }) =>
    search.kind === "adaptive" && {
      message: "The search steered toward its best results, so it had more chances than the rules it tried.",
      step: hasUntiedRerun
        ? advise`Nothing ties the rerun to these trials. If it tested their search, pass it through readRerun with ${option("tie", true)}.`
        : advise`Run the search again on shuffled prices, with ${option("rerun")}. Or backtest the chosen rule on days after the search, and give that with ${option("later")}.${
            search.space === undefined
              ? advise` If it could reach only so many rules, say how many with ${option("space")}.`
              : ""
          }`,
    },
};

export const missingTrials: Doubt = {
  settledBy: ["trials", "space", "holdout", "later", "rerun"],
  find({ search, judgement, formulaPValue }) {
    const shown = judgement.deciding.outcome.field.entrants.length;
    if (search.trials <= shown) return false;
    const chances = chancesOf(judgement.deciding, formulaPValue, search);
    const covered = trialsCovered(judgement, formulaPValue, search);
    const alike = chances < search.trials ? `, as lucky as about ${inFull(chances)} unrelated ones` : "";
    const tries = `${inFull(search.trials)} tries${alike}`;
    return {
      // A steered search may fall short of its space, and yet cover the trials that it ran.
      message:
        covered < search.trials
          ? `Not proven after ${tries}. It would hold for up to ${inFull(covered)}.`
          : `Only ${inFull(shown)} of the ${tries} can be tested.`,
      step: advise`Test those settings on later dates, and add that report with ${option("later")}.${
        shown > 1 ? " Or give the returns of every trial." : ""
      }`,
    };
  },
};

function inFull(count: number): string {
  return count.toLocaleString("en");
}

export const countUnknown: Doubt = {
  settledBy: ["holdout", "later", "rerun"],
  find: ({ search }) =>
    search.isUncounted === true &&
    search.kind === "fixed" && {
      message: "This is one series, and the best of many tries looks this good by luck alone.",
      step: advise`Say how many versions you tried, even if only this one, with ${option("trials")}.`,
    },
};
