// What passes between the page and its engine.
import type { Advice, Setting, TablePreview, Verdict } from "@luckcheck/core";

/** Its path starts with the folder that was dropped, if one was. */
export interface Upload {
  readonly path: string;
  readonly file: File;
}

export type Answer = NonNullable<Setting["value"]> | readonly string[] | readonly Upload[];

/** By the name of the option that each sets. */
export type Answers = Readonly<Record<string, Answer | undefined>>;

export interface Job {
  readonly inputs: readonly Upload[];
  readonly answers: Answers;
  readonly example?: {
    readonly about: string;
    /** The files with which to answer its questions. */
    readonly spares?: Readonly<Record<string, readonly Upload[]>>;
  };
}

/** Why there is no pass, or no verdict. */
export interface Obstacle {
  readonly message: string;
  /** The step in the page's words. */
  readonly fix?: string;
  readonly step?: Advice;
  readonly table?: TablePreview;
  /** The file at fault, and the place in it. */
  readonly place?: string;
}

/** What was read, with the judged rule's record. */
export interface Reading {
  readonly formats: readonly string[];
  /** Its first and last day, or period. */
  readonly span: readonly [from: string, to: string];
  readonly rule: string;
  /** What to call it. */
  readonly role: string;
  readonly profit?: string;
  /** The growth of 1 at evenly spaced times, for the rule and for its market. */
  readonly curves: readonly (readonly number[])[];
}

export interface Judged {
  readonly verdict: Verdict;
  readonly headline: string;
  readonly reasons: readonly Obstacle[];
  readonly pValue: number;
  readonly figures: readonly (readonly [label: string, value: string, note: string])[];
  /** Several trials were run, and nothing says that an optimizer steered them. */
  readonly isTakenAsFixed: boolean;
  /** The return to expect of a pass, where it is known. */
  readonly outlook?: string;
  readonly reading: Reading;
  readonly notes: readonly string[];
  readonly command: string;
}

export type Outcome = Judged | { readonly refusal: Obstacle };

export interface Progress {
  readonly label: string;
  readonly share?: number;
}

export type ExampleName = "sweep" | "report";

export interface Tasks {
  check(job: Job): Promise<Outcome>;
  /** The full report, as HTML. */
  report(job: Job): Promise<string>;
  example(name: ExampleName): Promise<Job>;
}

export type Reply =
  { readonly progress: Progress } | { readonly value: unknown } | { readonly fault: string };

export function isUploads(answer: Answer | undefined): answer is readonly Upload[] {
  return Array.isArray(answer) && typeof answer[0] === "object";
}

/** The files and folders as they were dropped. */
export function rootsOf(uploads: readonly Upload[]): string[] {
  return [...new Set(uploads.map(({ path }) => path.split("/")[0]))];
}
