/** The form at the foot of a lesson, which gives all of the lesson's work as one file or code. */

import { useRef, useState } from "preact/hooks";
import { saveWork } from "../../components/files";
import { HandInCode } from "../../components/HandInCode";
import { useSource, useWords } from "../../components/hooks";
import type { LessonPupils, Signature } from "../../storage/lessonWork";
import { NameField } from "../../storage/PupilPicker";
import type { LessonPage, LiveStep } from "./lessonPage";

interface Props {
  page: LessonPage;
  pupils: LessonPupils;
  title: string;
  onSign: (name: string) => void;
}

export function HandIn({ page, pupils, title, onSign }: Props) {
  const { t } = useWords();
  useSource(page);
  const form = useRef<HTMLDivElement>(null);
  const [isRefused, setRefused] = useState(false);
  const [coded, setCoded] = useState<Signature | null>(null);
  /** Calls `handIn` only if the work has a name. */
  const sign = (handIn: (signature: Signature) => void) => {
    const field = form.current?.querySelector("input");
    if (field) onSign(field.value);
    const signature = pupils.sign();
    setRefused(!signature.pupil);
    pupils.isNameFixed = !!signature.pupil;
    page.changed();
    if (signature.pupil) handIn(signature);
    else field?.focus();
  };
  const download = () =>
    sign((signature) => saveWork(signature.pupil, title, lessonFile(signature, title, page.steps)));
  const onKeyDown = ({ key, isComposing, target }: KeyboardEvent) => {
    if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) download();
  };
  // This is no <form>, since a sandboxed frame without allow-forms would never submit one.
  return (
    <div class="pupil-picker" ref={form} onKeyDown={onKeyDown}>
      <section aria-labelledby="hand-in-title">
        <h2 id="hand-in-title">{t("Hand in this lesson")}</h2>
        <p>
          {t("If your teacher asks for your work on this page, send it as a file or as a code.")}
        </p>
        {pupils.isNameFixed ? (
          <p>{t("Your name: {name}", { name: pupils.pupil })}</p>
        ) : (
          <NameField pupil={pupils.pupil} onSign={onSign} />
        )}
        {/* Leaving the field signs the work, which would move these buttons in mid-click. */}
        <div class="pair" onMouseDown={(event) => event.preventDefault()}>
          <button onClick={download}>{t("Download my work")}</button>
          <button onClick={() => sign(setCoded)}>{t("Show my code")}</button>
        </div>
        {coded?.pupil === pupils.pupil && (
          <HandInCode save={lessonFile(coded, title, page.steps)} />
        )}
        {isRefused && !pupils.pupil && (
          <p role="alert">{t("Type your name first, so that your teacher knows whose this is.")}</p>
        )}
      </section>
    </div>
  );
}

type Part = Pick<LiveStep, "save" | "problem"> & { step: Pick<LiveStep["step"], "staging"> };

const timeOf = (time: number) => new Date(time).toISOString().replace(/\.\d+/, "");

/** The hand-in of docs/formats.md: every quiz, tried or not, and each game that was played. */
export function lessonFile(signature: Signature, title: string, steps: Part[]): string {
  const work = steps.flatMap(({ step, save, problem }) => {
    const own = problem ? null : save;
    const part = JSON.parse(own ?? step.staging.document) as { format: string; moves?: unknown[] };
    const isPlayed = part.format === "yahtzee-widget" && own && part.moves?.length;
    return part.format === "yahtzee-widget-quiz" || isPlayed
      ? [{ ...part, previous: undefined }]
      : [];
  });
  const { id, pupil, started, updated } = signature;
  const header = { format: "yahtzee-widget-lesson", version: 2, id };
  const times = { started: timeOf(started), updated: timeOf(updated) };
  return JSON.stringify({ ...header, ...times, pupil, title, work }) + "\n";
}
