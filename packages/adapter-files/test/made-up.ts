import { createRandom } from "@luckcheck/core";
import { readUniverse } from "../src/index.ts";

export const DAYS = Array.from({ length: 1050 }, (_, day) => new Date(Date.UTC(2020, 0, 6 + day)))
  .filter((date) => date.getUTCDay() % 6 > 0)
  .map((date) => date.toISOString().slice(0, 10));

/** Returns with exactly this mean. */
export function noise(seed, mean = 0) {
  const random = createRandom(seed);
  const draws = DAYS.map(() => 0.008 * random.normal());
  const drawn = draws.reduce((a, b) => a + b) / draws.length;
  return draws.map((value) => value - drawn + mean);
}
export function curve(start, returns, paid = DAYS.map(() => 0)) {
  let value = start;
  return returns.map((change, row) => (value = row ? value * (1 + change) + paid[row] : start));
}
export const table = (header, ...columns) =>
  [header, ...DAYS.map((day, row) => [day, ...columns.map((column) => column[row])].join())].join("\n");
export const file = (name, content) => ({ name, bytes: Buffer.from(content) });
export const read = (content, options = {}) => readUniverse(file("in.csv", content), options);
export const namesOf = async (content) => (await read(content)).rules.map(({ name }) => name);
export const [RULE, MARKET] = [noise(1), noise(2, 0.001)];
