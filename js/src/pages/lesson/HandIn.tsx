/** The form at the foot of a lesson, which downloads all of the lesson's work as one file. */

import { useRef, useState } from "preact/hooks";
import { saveWork } from "../../components/files";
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
  const download = () => {
    const field = form.current?.querySelector("input");
    if (field) onSign(field.value);
    const signature = pupils.sign();
    const { pupil } = signature;
    setRefused(!pupil);
    pupils.isNameFixed = !!pupil;
    page.changed();
    if (pupil) saveWork(pupil, title, lessonFile(signature, title, page.steps));
    else field?.focus();
  };
  const onKeyDown = ({ key, isComposing, target }: KeyboardEvent) => {
    if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) download();
  };
  // This is no <form>, since a sandboxed frame without allow-forms would never submit one.
  return (
    <div class="pupil-picker" ref={form} onKeyDown={onKeyDown}>
      <section aria-labelledby="hand-in-title">
        <h2 id="hand-in-title">{t("Hand in this lesson")}</h2>
        <p>
          {t("If your teacher asks for it, one file holds your answers and games on this page.")}
        </p>
        {pupils.isNameFixed ? (
          <p>{t("The file will have the name {name}.", { name: pupils.pupil })}</p>
        ) : (
          <NameField pupil={pupils.pupil} onSign={onSign} />
        )}
        {/* Leaving the field signs the work, which would move this button in mid-click. */}
        <button onMouseDown={(event) => event.preventDefault()} onClick={download}>
          {t("Download my work")}
        </button>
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
