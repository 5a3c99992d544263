import type { Setting } from "@luckcheck/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Job, Upload } from "../job.ts";
import { type Question, withFiles, withSettings } from "../questions.ts";
import { type Control, labelOf, TOPICS, type Topic } from "../topics.ts";
import { FileButton } from "./files.tsx";
import { Preview, type Roles, rolesIn } from "./preview.tsx";

interface AskProps {
  readonly question: Question;
  readonly job: Job;
  /** The user asked for this question. */
  readonly isWanted: boolean;
  readonly isRefusal: boolean;
  check(job: Job): void;
  skip?(): void;
}

export function Ask({ question, job, isWanted, isRefusal, check, skip }: AskProps): JSX.Element {
  const { topic, open, obstacle } = question;
  const { answers } = job;
  const table = obstacle?.table;
  const files = open.filter((option) => controlOf(option).type === "files");
  const fields = open.filter((option) => !["files", "columns"].includes(controlOf(option).type));
  const { roles, picks } = rolesAndPicks(question, job);
  // A suspicion's step is all that is known of it. A refusal has shown its step already.
  const isSuspicion = picks.flat().some(({ option }) => option === "accept");
  const help = isRefusal || (topic.help && !isSuspicion) ? topic.help : obstacle?.fix;
  const isSecond = files.length > 0;

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (isWanted) heading.current?.focus();
  }, []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const settings = fields.flatMap((option) => settingFrom(option, String(data.get(option)).trim()));
    const columns = roles && table && { columns: rolesIn(data, table) };
    check({ ...job, answers: { ...withSettings(answers, settings), ...columns } });
  }

  return (
    <form class="question" aria-labelledby="question" onSubmit={submit}>
      <h2 id="question" ref={heading} tabIndex={-1}>
        {topic.question}
      </h2>
      {help && <p>{help}</p>}
      {table && <Preview table={table} roles={roles} />}
      <div class="actions">
        {files.map((option) => (
          <FileAnswers key={option} option={option} job={job} check={check} />
        ))}
        {(fields.length > 0 || roles) && (
          <div class={isSecond ? "fields second" : "fields"}>
            {isSecond &&
              fields.map((option) => TOPICS[option]?.help && <p key={option}>{TOPICS[option].help}</p>)}
            {fields.map((option) => (
              <Field
                key={option}
                option={option}
                given={answers[option]}
                isRequired={fields.length === 1 && !roles}
              />
            ))}
            <button type="submit" class={isSecond || (roles && picks.length > 0) ? undefined : "primary"}>
              {roles ? "Use these columns" : "Continue"}
            </button>
          </div>
        )}
        {picks.map((settings) => (
          <button
            key={settings}
            type="button"
            onClick={() => check({ ...job, answers: withSettings(answers, settings) })}
          >
            {settings.map(labelOf).join(" · ")}
          </button>
        ))}
        {skip && (
          <button type="button" class="link skip" onClick={skip}>
            {isWanted ? "Close" : "Skip"}
          </button>
        )}
      </div>
    </form>
  );
}

interface StrayProps {
  readonly upload: Upload;
  accept(): void;
  decline(): void;
}

/** Most people drop the prices together with their report. */
export function AskAboutStray({ upload: { file }, accept, decline }: StrayProps): JSX.Element {
  return (
    <form class="question" aria-labelledby="question">
      <h2 id="question">Are these the market's prices?</h2>
      <div class="actions">
        <button type="button" class="primary" onClick={accept}>
          Use {file.name} as the market prices
        </button>
        <button type="button" onClick={decline}>
          No, they are a strategy's results
        </button>
      </div>
    </form>
  );
}

function controlOf(option: string): Control {
  return TOPICS[option]?.control as Control;
}

/** Where a table's columns are asked about, their menus start at the reader's guess, if it has only one. */
function rolesAndPicks(
  { open, picks, obstacle }: Question,
  { answers }: Job,
): { roles?: Roles; picks: Question["picks"] } {
  const settings = picks.flat();
  if (!obstacle?.table || ![...open, ...settings.map(({ option }) => option)].includes("columns"))
    return { picks };
  const isGuess = settings.length === 1 && settings[0].option === "columns";
  const { columns = {} } = isGuess ? withSettings(answers, settings) : answers;
  return { roles: columns as Roles, picks: isGuess ? [] : picks };
}

interface FileAnswersProps extends Pick<AskProps, "job" | "check"> {
  readonly option: string;
}

function FileAnswers({ option, job, check }: FileAnswersProps): JSX.Element {
  const take = (uploads: readonly Upload[]): void => check(withFiles(job, option, uploads));
  const name = labelOf({ option }).toLowerCase();
  const spares = job.example?.spares?.[option];
  return (
    <>
      <FileButton take={take} look="primary" kind={"isSingle" in controlOf(option) ? "file" : "files"}>
        Add the {name}
      </FileButton>
      {spares && (
        <button type="button" onClick={() => take(spares)}>
          Use the example's
        </button>
      )}
    </>
  );
}

function Field({
  option,
  given,
  isRequired,
}: {
  option: string;
  given: unknown;
  isRequired: boolean;
}): JSX.Element {
  const { label, control, isList } = TOPICS[option] as Required<Topic>;
  const { type, unit, ...limits } = { unit: undefined, ...control };
  return (
    <label>
      {label}
      {unit && `, in ${unit}`}
      <input
        name={option}
        type={(type === "zone" ? "text" : type) as "text"}
        list={type === "zone" ? "zones" : undefined}
        defaultValue={isList ? "" : String(given ?? "").replace(/%$/, "")}
        required={isRequired}
        autocomplete="off"
        {...limits}
      />
      {type === "zone" && (
        <datalist id="zones">
          {Intl.supportedValuesOf("timeZone").map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
      )}
    </label>
  );
}

function settingFrom(option: string, text: string): Setting[] {
  const control = TOPICS[option]?.control;
  if (text === "") return [];
  if (control?.type !== "number") return [{ option, value: text }];
  return [{ option, value: control.unit ? `${Number(text)}${control.unit}` : Number(text) }];
}
