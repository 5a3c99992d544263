import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Obstacle, Upload } from "../job.ts";
import { type Question, questionAbout, questionsOn, strayPrices, withFiles } from "../questions.ts";
import { TOPICS } from "../topics.ts";
import { DropLayer, type DropTarget, FileButton } from "./files.tsx";
import { Given } from "./given.tsx";
import { Guide } from "./guide.tsx";
import { nameOf } from "./platforms.ts";
import { Ask, AskAboutStray } from "./question.tsx";
import { Record } from "./record.tsx";
import { Details, Report } from "./report.tsx";
import type { Session, Shown } from "./session.ts";
import { together } from "./uploads.ts";

/** The verdict or the refusal, the next question, and all that was given so far. */
export function Result({ session, shown }: { session: Session; shown: Shown }): JSX.Element {
  const { job, outcome, before } = shown;
  const [skipped, setSkipped] = useState({ inputs: job.inputs, keys: [] as string[] });
  const [wanted, setWanted] = useState<{ shown: Shown; option: string }>();
  const skippedKeys = skipped.inputs === job.inputs ? skipped.keys : [];
  const own = wanted?.shown === shown ? questionAbout(wanted.option) : undefined;
  const question = own ?? questionsOn(outcome, job.answers).find(({ key }) => !skippedKeys.includes(key));

  const [declined, setDeclined] = useState<Shown>();
  const stray = declined === shown ? undefined : strayPrices(job, question);

  const add = (uploads: Upload[]): void => session.check({ ...job, inputs: together(job.inputs, uploads) });
  const startWith = (inputs: Upload[]): void => session.check({ inputs, answers: {} });
  const skip = ({ key }: Question): void => {
    if (own) setWanted(undefined);
    else setSkipped({ inputs: job.inputs, keys: [...skippedKeys, key] });
    document.querySelector("h1")?.focus();
  };
  const targets: DropTarget[] = [
    ...(question?.open ?? []).flatMap((option) => {
      const { control, label } = TOPICS[option] ?? {};
      const take = (uploads: Upload[]): void => session.check(withFiles(job, option, uploads));
      return control?.type === "files" ? { label: `Use as the ${label?.toLowerCase()}`, take } : [];
    }),
    { label: "Add to these files", take: add },
    { label: "Start a new check", take: startWith },
  ];
  const ask = question && (
    <Ask
      key={`${question.key}${Boolean(own)}`}
      question={question}
      job={job}
      isWanted={own !== undefined}
      isRefusal={"refusal" in outcome}
      check={session.check}
      skip={own || "verdict" in outcome ? () => skip(question) : undefined}
    />
  );

  return (
    <>
      {"verdict" in outcome ? (
        <>
          <p class="verdict">{outcome.verdict}</p>
          <h1 tabIndex={-1} data-p-value={outcome.pValue}>
            {outcome.headline}
          </h1>
          <Reasons reasons={outcome.reasons} question={question}>
            {ask}
          </Reasons>
          <Record judged={outcome} />
        </>
      ) : (
        <>
          <p class="verdict">No verdict yet</p>
          <h1 tabIndex={-1}>{question ? "One thing is unclear." : "This cannot be checked as it is."}</h1>
          <div class="refusal">
            <p class="reason">{outcome.refusal.message}</p> {!stray && <p>{outcome.refusal.fix}</p>}
          </div>
          {stray ? (
            <AskAboutStray
              upload={stray}
              accept={() => session.check(withFiles(job, "prices", [stray]))}
              decline={() => setDeclined(shown)}
            />
          ) : (
            ask
          )}
          <div class="actions">
            {!question && (
              <>
                <FileButton take={add} look="primary">
                  Add a file
                </FileButton>
                <FileButton take={startWith}>Choose other files</FileButton>
              </>
            )}
            {before && (
              <button type="button" class="link" onClick={() => session.check(before)}>
                Undo the last step
              </button>
            )}
          </div>
        </>
      )}
      <Given shown={shown} check={session.check} add={add} ask={(option) => setWanted({ shown, option })} />
      {"verdict" in outcome && <Report key={shown} session={session} />}
      <div class="more">
        {"verdict" in outcome && <Details key={shown} judged={outcome} />}
        <details>
          <summary>Where to find reports and prices</summary>
          <Guide formats={"verdict" in outcome ? outcome.reading.formats.map(nameOf) : []} />
        </details>
      </div>
      <DropLayer targets={targets} />
    </>
  );
}

interface ReasonsProps {
  readonly reasons: readonly Obstacle[];
  readonly question?: Question;
  readonly children: JSX.Element | undefined;
}

/** The reason that is being asked about leads, and the others wait below its question. */
function Reasons({ reasons, question, children }: ReasonsProps): JSX.Element {
  const lead = question?.obstacle ?? reasons[0];
  const others = reasons.filter((reason) => reason !== lead);
  return (
    <>
      <p class="reason">{lead.message}</p>
      {!question && lead.fix && <p class="next">{lead.fix}</p>}
      {children}
      {others.length > 0 && (
        <div class="aside">
          <p>Also to be settled:</p>
          <ul>
            {others.map(({ message, fix }) => (
              <li key={message}>
                {message} {!question && fix}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
