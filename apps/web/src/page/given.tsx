import type { Setting } from "@luckcheck/core";
import type { JSX } from "preact";
import { type Answer, type Answers, isUploads, type Job, type Judged, rootsOf, type Upload } from "../job.ts";
import { TOPICS, wordsFor } from "../topics.ts";
import { FileButton } from "./files.tsx";
import type { Shown } from "./session.ts";
import { save } from "./uploads.ts";

const MOST_FILES = 6;

interface GivenProps {
  readonly shown: Shown;
  check(job: Job): void;
  add(uploads: Upload[]): void;
  ask(option: string): void;
}

/** The files and the answers, each of which can be taken back. */
export function Given({ shown: { job, outcome }, check, add, ask }: GivenProps): JSX.Element {
  const { inputs, answers } = job;
  const roots = rootsOf(inputs);
  const given = Object.entries(answers).filter((entry): entry is [string, Answer] => entry[1] !== undefined);
  const under = (root: string): Upload[] => inputs.filter(({ path }) => path.split("/")[0] === root);
  return (
    <section class="given">
      <h2>What you gave</h2>
      {job.example && <p class="aside">This example is made up: {job.example.about}.</p>}
      <dl class="facts">
        {roots.slice(0, MOST_FILES).map((root) => {
          const uploads = under(root);
          const isFolder = uploads[0].path !== root;
          return (
            <Row
              key={root}
              label={isFolder ? "Folder" : "File"}
              text={isFolder ? `${root}, with ${filesIn(uploads)}` : root}
            >
              {job.example && <Link text="Save" about={root} act={() => save(uploads[0].file)} />}
              <Link
                text="Remove"
                about={root}
                act={() => check({ ...job, inputs: inputs.filter((one) => !uploads.includes(one)) })}
              />
            </Row>
          );
        })}
        {roots.length > MOST_FILES && <Row label="And more" text={`${filesIn(inputs)} in all`} />}
        {given.map(([option, answer]) => {
          const { label = option, control, choices } = TOPICS[option] ?? {};
          return (
            <Row key={option} label={label} text={describe(option, answer)}>
              {(choices || (control && control.type !== "columns")) && (
                <Link text="Change" about={label} act={() => ask(option)} />
              )}
              <Link
                text="Remove"
                about={label}
                act={() => check({ ...job, answers: { ...answers, [option]: undefined } })}
              />
            </Row>
          );
        })}
      </dl>
      {"verdict" in outcome && (
        <fieldset class="chips" aria-label="Add">
          <FileButton take={add}>Files</FileButton>
          {offered(answers, outcome).map((option) => (
            <button key={option} type="button" onClick={() => ask(option)}>
              {option === "from" ? "Dates" : TOPICS[option]?.label}
            </button>
          ))}
        </fieldset>
      )}
    </section>
  );
}

/** What the user may want to say without being asked. */
function offered(answers: Answers, { reading }: Judged): string[] {
  const options = [
    ...["trials", "search", "prices", "later", "cashRate", "from"],
    ...(answers.prices ? ["timezone"] : []),
    ...(reading.formats.includes("positions") ? ["cost", "lag"] : []),
  ];
  return options.filter((option) => answers[option] === undefined);
}

function Row({ label, text, children }: { label: string; text: string; children?: unknown }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <bdi>{text}</bdi>
        {children}
      </dd>
    </div>
  );
}

function Link({ text, about, act }: { text: string; about: string; act(): void }): JSX.Element {
  return (
    <button type="button" class="link" aria-label={`${text} ${about}`} onClick={act}>
      {text}
    </button>
  );
}

function describe(option: string, answer: Answer): string {
  if (isUploads(answer))
    return rootsOf(answer).length > MOST_FILES ? filesIn(answer) : rootsOf(answer).join(", ");
  if (typeof answer === "number" && !TOPICS[option]?.choices?.[answer])
    return answer.toLocaleString("en", { maximumFractionDigits: 8 });
  return [answer]
    .flat()
    .map((value) => wordsFor({ option, value } as Setting))
    .join(", ");
}

function filesIn({ length }: readonly Upload[]): string {
  return `${length.toLocaleString("en")} ${length === 1 ? "file" : "files"}`;
}
