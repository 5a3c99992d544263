// Quick versions of bench/ledger-calibration.ts, whose limits allow for so few users.
import { expect, it } from "vitest";
import { latecomer, SEARCHERS, team } from "../../../bench/ledger-users.ts";

function forUsers(count, simulate) {
  return Promise.all(Array.from({ length: count }, (_, seed) => simulate(seed)));
}

// At a true rate of 6.5%, each limit is passed less than once in 100 sets of users.
it.each([
  ["fresh", 6, 2],
  ["refreshed", 2, 1],
  ["pruned", 6, 2],
  ["zoomed", 2, 1],
  ["mixed", 2, 1],
])("seldom passes a worthless search: %s", async (name, users, limit) => {
  expect((await forUsers(users, SEARCHERS[name])).filter(Boolean).length).toBeLessThanOrEqual(limit);
});

it("passes a Sharpe ratio of 2 after five failed grids", async () => {
  expect((await forUsers(4, (seed) => latecomer(seed))).filter(Boolean).length).toBeGreaterThanOrEqual(1);
});

it("keeps a real edge green whenever its pooled p-value is under alpha", async () => {
  const results = [];
  for (let seed = 0; results.length < 20; seed++)
    results.push(...(await team(seed)).map(({ result }) => result));
  const significant = results.filter(({ pValue }) => pValue <= 0.05);
  expect(significant.length).toBeGreaterThan(5);
  expect(significant.filter(({ verdict }) => verdict !== "pass")).toEqual([]);
});
