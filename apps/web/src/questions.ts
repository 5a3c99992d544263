// Turns the gate's next steps into questions, and the user's replies into answers.
import { groupsIn } from "@luckcheck/cli/dialect";
import type { Setting } from "@luckcheck/core";
import type { Answer, Answers, Job, Obstacle, Outcome, Upload } from "./job.ts";
import { TOPICS, type Topic } from "./topics.ts";

export interface Question {
  /** The same while the same thing is asked. */
  readonly key: string;
  readonly topic: Topic;
  /** The options whose values are the user's to give. */
  readonly open: readonly string[];
  /** Whole answers, each one click. */
  readonly picks: readonly (readonly Setting[])[];
  readonly obstacle?: Obstacle;
}

/** In the order in which to ask them. */
export function questionsOn(outcome: Outcome, answers: Answers): Question[] {
  const obstacles = "refusal" in outcome ? [outcome.refusal] : outcome.reasons;
  const questions = obstacles.flatMap((obstacle) => questionFrom(obstacle.step ?? [], obstacle) ?? []);
  if ("refusal" in outcome || outcome.verdict === "fail" || !outcome.isTakenAsFixed || answers.search)
    return questions;
  // The gate takes a search for fixed unless it is told otherwise. A later backtest is more work, so it comes last.
  const later = questions.findIndex(({ open }) => open.includes("later"));
  const { topic, ...steering } = questionAbout("search");
  const help = `${topic.help} So far, the verdict assumes that they did not.`;
  return questions.toSpliced(later < 0 ? questions.length : later, 0, {
    ...steering,
    topic: { ...topic, help },
  });
}

export function questionAbout(option: string): Question {
  const options = option === "from" || option === "to" ? ["from", "to"] : [option];
  return questionFrom(options.map((one) => ({ option: one }))) as Question;
}

function questionFrom(step: NonNullable<Obstacle["step"]>, obstacle?: Obstacle): Question | undefined {
  const settings = step.filter((part) => typeof part !== "string").filter(({ option }) => TOPICS[option]);
  if (settings.length === 0) return undefined;
  const groups = groupsIn(step).filter((group) => group.every(({ option }) => TOPICS[option]));
  // What an answer leaves open, the reader asks for next.
  const whole = groups.map((group) => group.filter(({ value }) => value !== undefined));
  const open = [...new Set(groups.filter((_, index) => whole[index].length === 0).flatMap(optionsOf))];
  const usual = open.flatMap((option) =>
    Object.keys(TOPICS[option]?.choices ?? {})
      // Cash is offered where the gate offers it, and not in place of a series that it asks for.
      .filter(() => option !== "benchmark" || !obstacle)
      .map((value) => [{ option, value: Number(value) || value }]),
  );
  return {
    key: JSON.stringify(settings.find(({ option }) => option === "accept") ?? settings[0].option),
    topic: TOPICS[settings[0].option] as Topic,
    open: open.filter((option) => TOPICS[option]?.control),
    picks: [...whole.filter((group) => group.length > 0), ...usual],
    obstacle,
  };
}

function optionsOf(settings: readonly Setting[]): string[] {
  return settings.map(({ option }) => option);
}

export function withSettings(answers: Answers, settings: readonly Setting[]): Answers {
  const all = { ...answers };
  for (const { option, value } of settings) all[option] = joined(option, all[option], value);
  return all;
}

/** The file that was refused as a trial because it holds prices, if others were dropped with it. */
export function strayPrices({ inputs }: Job, question?: Question): Upload | undefined {
  // A file that only needs prices comes with no other way to read it.
  if (inputs.length < 2 || !question?.open.includes("prices") || question.picks.length === 0)
    return undefined;
  return inputs.find(({ path }) => `${question.obstacle?.place},`.startsWith(`${path},`));
}

/** A file that answers a question is no longer a trial. */
export function withFiles(job: Job, option: string, uploads: readonly Upload[]): Job {
  const others = job.inputs.filter(
    ({ path, file }) => !uploads.some((one) => one.path === path && one.file.size === file.size),
  );
  // A later backtest is often saved under the name of the first.
  const inputs = option === "prices" && others.length > 0 ? others : job.inputs;
  return { ...job, inputs, answers: { ...job.answers, [option]: uploads } };
}

function joined(option: string, earlier: Answer | undefined, value: Setting["value"]): Answer | undefined {
  if (TOPICS[option]?.isList) return [...new Set([...((earlier ?? []) as string[]), String(value)])];
  return typeof value === "object" ? { ...(earlier as object), ...value } : value;
}
