// Doubts about whether the record shows how the rule loses.

import { advise, option } from "../../advice.ts";
import { hidesLosses } from "../../universe/universe.ts";
import { besselPValue } from "../bounds.ts";
import type { Doubt, Objection } from "../evidence.ts";

/** The bootstrap can only replay losses that happened. With fewer than this, it has not seen the risk. */
export const FEWEST_LOSSES = 10;
const HANDFUL_OF_TRADES = 10;
/** With fewer blocks than this, the bootstrap understates luck enough to matter in a close call. */
const FEWEST_BLOCKS = 30;

export const realisedOnly: Doubt = {
  settledBy: ["rerun"],
  find: ({ rule }) =>
    hidesLosses(rule) && {
      message:
        "Profit is booked only when trades close, which hides the losses that they carried while open.",
      step: advise`Mark the trades to market with ${option("prices")}, or export the equity curve.`,
    },
};

export const tooLittleData: Doubt = {
  settledBy: [],
  find({ rule, unseen, judgement, formulaPValue, settings }) {
    const lacks = (message: string, needed: string): Objection => ({
      message,
      step: advise`Test on a longer history, with at least ${needed}.`,
    });
    const profits = rule.trades?.profits ?? new Float64Array();
    if (profits.length > 0 && profits.length < HANDFUL_OF_TRADES && profits.every((profit) => profit >= 0)) {
      const message = `The rule has closed ${profits.length} trades and lost none, too few to show how it loses.`;
      return lacks(message, `${HANDFUL_OF_TRADES} trades`);
    }
    const losses = (unseen ?? rule.returns).filter((value) => value < 0).length;
    if (losses < FEWEST_LOSSES) {
      const message = `The rule lost in ${losses} ${unseen ? "unseen " : ""}periods, too few to show how it loses.`;
      return lacks(message, `${FEWEST_LOSSES} losing periods`);
    }
    const { periods, block } = judgement.deciding.outcome.field.draws;
    const cautiousPValue = Math.max(formulaPValue, ...judgement.legs.map(besselPValue));
    const needed = Math.ceil(FEWEST_BLOCKS * block);
    const message = `The pass is narrow, and the history holds only about ${Math.round(periods / block)} independent stretches.`;
    return periods < needed && cautiousPValue > settings.alpha && lacks(message, `${needed} periods`);
  },
};
