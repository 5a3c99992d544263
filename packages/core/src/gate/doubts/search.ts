// Doubts about how many chances the winner had.
import { advise, option } from "../../advice.ts";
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
  find({ search, judgement }) {
    const shown = judgement.deciding.outcome.field.entrants.length;
    return (
      search.trials > shown && {
        message: `Only ${shown} of ${search.trials} trials have returns, and the rule is not strong enough to cover the rest.`,
        step: advise`Give the returns of every trial, or run the search again on shuffled prices, with ${option("rerun")}.`,
      }
    );
  },
};

export const countUnknown: Doubt = {
  settledBy: ["holdout", "later", "rerun"],
  find: ({ search }) =>
    search.isUncounted === true &&
    search.kind === "fixed" && {
      message: "This is one series, and the best of many tries looks this good by luck alone.",
      step: advise`Say how many versions you tried, even if only this one, with ${option("trials")}.`,
    },
};
