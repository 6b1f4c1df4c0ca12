/** Has Python mark each change to a SCORM package's work, and passes the marks to the attempt. */

import type { ScormData, ScormReport, PageAction } from "../../runtime/generated";
import type { Answer, Python } from "../../runtime/workerClient";
import type { StorageArea } from "../../storage/webStorage";
import { LessonWork } from "../../storage/lessonWork";
import type { Values } from "./api";
import type { ScormAttempt } from "./attempt";

const RETRY_MS = 5000;

function inMemory(): StorageArea {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** Holds the steps' work in memory, so that the next pupil at this device finds none of it. */
export class ScormWork extends LessonWork {
  report: ScormReport | null = null;
  /** The error from Python's last answer, or "". */
  error = "";
  /** Python is marking a step. */
  isBusy = false;
  onChange?: () => void;

  /** The latest save of each step that Python has yet to mark, by the step's number. */
  private readonly unmarked = new Map<number, string>();

  constructor(
    private readonly data: ScormData,
    private readonly python: Pick<Python, "ask">,
    private readonly scormAttempt: ScormAttempt,
  ) {
    const memory = inMemory();
    super(data.id, () => memory);
  }

  /** Loads the platform's work, merged with any later work from this tab or another. */
  async begin(): Promise<void> {
    const { id, version_2_id, parts, steps } = this.data;
    const { name, studentId: student_id, suspended, score, status } = this.scormAttempt;
    const stored = this.scormAttempt.readCopy();
    const copy = status === "behind" ? stored : (this.report?.suspended ?? stored);
    const request = { id, version_2_id, parts, name, student_id, suspended, score, copy };
    const answer = await this.ask({ type: "scorm_begin", ...request });
    steps.forEach((step, number) => {
      const save = answer.saves?.[number];
      if (save) super.write(step.id, save, false);
    });
    this.accept(answer, (values) => this.scormAttempt.resume(values));
  }

  override write(id: string, save: string, done: boolean) {
    const number = this.data.steps.findIndex((step) => step.id === id);
    const trouble = super.write(id, save, done);
    this.unmarked.set(number, save);
    if (!this.isBusy) void this.mark();
    return trouble;
  }

  /** Marks the waiting steps one at a time, since each report builds on the one before. */
  private async mark(): Promise<void> {
    this.isBusy = true;
    for (const [number, save] of this.unmarked) {
      this.unmarked.delete(number);
      const part = this.data.parts[number];
      if (!part || !this.report) continue;
      const { suspended, lowest } = this.report;
      const request = { number, part, save, suspended, lowest };
      const answer = await this.ask({ type: "scorm_record", ...request });
      this.accept(answer, (values) => this.scormAttempt.send(values, answer.report?.may_wait));
    }
    this.isBusy = false;
    this.onChange?.();
  }

  /**
   * Asks Python until it succeeds. Marking may need a strategy table that failed to download, and
   * no work may go unmarked.
   */
  private async ask(request: PageAction): Promise<Answer> {
    for (;;) {
      const answer = await this.python.ask(request);
      this.error = answer.error ?? "";
      if (!this.error) return answer;
      this.onChange?.();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  private accept({ report }: Answer, send: (values: Values) => void): void {
    this.report = report ?? this.report;
    if (report && Object.keys(report.values).length) send(report.values);
    this.onChange?.();
  }
}
