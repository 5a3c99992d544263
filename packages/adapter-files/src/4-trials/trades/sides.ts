import { advise, InputError, option } from "@luckcheck/core";
import { wordsOf } from "../../3-tables/meaning.ts";
import type { Table } from "../../3-tables/table.ts";
import { memo } from "../../memo.ts";

/** 1 for long or buy, -1 for short or sell, and 0 for any other text. `isOrder`: to close a long is to sell. */
export function sideIn(text: string, isOrder = false): number {
  if (/^[+-]?1(\.0+)?$/.test(text)) return Number(text);
  const words = wordsOf(text).join(" ");
  if (/^(buy|bought|cover)\b|^(l|b|bot|买入?|compra|kauf|покупка)$/.test(words)) return 1;
  if (/^(sell|sold)\b|^(s|sld|卖出?|venta|venda|verkauf|продажа)$/.test(words)) return -1;
  const [, before, held, after] =
    /^(?:(open|enter|entry|go|close|exit) )?(long|short|做多|做空)(?: (\w+))?$/.exec(words) ?? [];
  if (!held) return 0;
  return (/short|空/.test(held) ? -1 : 1) * (isOrder && /close|exit/.test(`${before} ${after}`) ? -1 : 1);
}

/** The side of each row. */
export function readSides(table: Table, column: number, areOrders = false): number[] {
  const sideOf = memo((text: string) => sideIn(text, areOrders));
  return table.texts(column).map((word, row) => {
    if (sideOf(word) !== 0) return sideOf(word);
    throw new InputError(`"${word}" is not a side.`, {
      place: table.place(row, column),
      fix: advise`Write long, short, buy or sell, or name another column as the side with ${option("columns")}.`,
    });
  });
}
