/** A lesson's work as one file. `classroom/lesson_record.py` reads it. */

import type { Signature } from "../../storage/lessonPupils";
import type { LiveStep } from "./lessonPage";

type Part = Pick<LiveStep, "save" | "problem"> & { step: Pick<LiveStep["step"], "staging"> };

const timeOf = (time: number) => new Date(time).toISOString().replace(/\.\d+/, "");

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
  const head = { format: "yahtzee-widget-lesson", version: 2, id };
  const times = { started: timeOf(started), updated: timeOf(updated) };
  return JSON.stringify({ ...head, ...times, pupil, title, work }) + "\n";
}
