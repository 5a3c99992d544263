// What the ledger lets through, and what it holds back: npx tsx bench/ledger-calibration.ts [users] [scenario...]
import { latecomer, SEARCHERS, team } from "./ledger-users.ts";

const [count = "2000", ...wanted] = process.argv.slice(2);

async function forUsers<T>(simulate: (seed: number) => Promise<T>): Promise<T[]> {
  const outcomes: T[] = [];
  for (let seed = 0; seed < Number(count); seed++) outcomes.push(await simulate(seed));
  return outcomes;
}

function share<T>(all: readonly T[], holds: (one: T) => unknown): string {
  return `${((100 * all.filter(holds).length) / all.length).toFixed(1)}% of ${all.length}`;
}

async function power(onOtherMarkets: boolean): Promise<string> {
  const outcomes = await forUsers((seed) => latecomer(seed, onOtherMarkets));
  return `${share(
    outcomes.filter((one) => one !== undefined),
    Boolean,
  )} pass`;
}

const SCENARIOS: Record<string, () => Promise<string>> = {
  ...Object.fromEntries(
    Object.entries(SEARCHERS).map(([name, simulate]) => [
      name,
      async () => {
        const passes = await forUsers(simulate);
        return `${share(passes, Boolean)} ever pass, ${share(passes, (attempt) => attempt === 1)} at the first attempt`;
      },
    ]),
  ),
  latecomer: () => power(false),
  "latecomer-other-markets": () => power(true),
  async team() {
    const months = (await forUsers(team)).flat();
    const green = (keep: (month: (typeof months)[number]) => boolean): string =>
      share(months.filter(keep), ({ result }) => result.verdict === "pass");
    return `green in ${green(({ result }) => result.pValue <= 0.05)} months with a pooled p-value under alpha, and in ${green(({ ideal }) => ideal.verdict === "pass")} that pass with every trial's true returns`;
  },
};

for (const name of wanted.length > 0 ? wanted : Object.keys(SCENARIOS))
  console.log(`${name}: ${await SCENARIOS[name]()}`);
