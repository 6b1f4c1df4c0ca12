import type { ScormData, ScormReport, TeachAction } from "../../runtime/generated";
import type { Backing } from "../../storage/backing";
import { LessonWork, type LessonEntry, type Trouble } from "../../storage/lessonWork";
import type { Answer, Python } from "../../runtime/python";
import type { Values } from "./api";
import type { Platform } from "./platform";

const RETRY_MS = 5000;

function inMemory(): Backing {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** A package's work. It is in memory, so the next pupil at this device finds none of it. */
export class Reporter extends LessonWork {
  report: ScormReport | null = null;
  /** Python's refusal. */
  error = "";
  onChange?: () => void;

  /** By step, the latest work that Python has yet to mark. */
  private readonly waiting = new Map<number, string>();
  private isAsking = false;

  constructor(
    private readonly data: ScormData,
    private readonly python: Pick<Python, "ask">,
    private readonly platform: Platform,
  ) {
    const memory = inMemory();
    super(data.id, () => memory);
  }

  get isBusy(): boolean {
    return this.isAsking;
  }

  /** Takes up the platform's work, with any later work of this tab or another. */
  async begin(): Promise<void> {
    const { id, version_2_id, parts, steps } = this.data;
    const { name, suspended, score, standing } = this.platform;
    const kept = this.platform.readCopy();
    const copy = standing === "behind" ? kept : (this.report?.suspended ?? kept);
    const earlier = { suspended, score, copy };
    const answer = await this.ask({
      type: "scorm_begin",
      id,
      version_2_id,
      parts,
      name,
      ...earlier,
    });
    steps.forEach((step, number) => {
      const save = answer.saves?.[number];
      if (save) super.write(step.id, save, false);
    });
    this.accept(answer, (values) => this.platform.resume(values));
  }

  override write(id: string, save: string, done: boolean, look?: LessonEntry["look"]) {
    const number = this.data.steps.findIndex((step) => step.id === id);
    const trouble: Trouble | null = super.write(id, save, done, look);
    this.waiting.set(number, save);
    if (!this.isAsking) void this.mark();
    return trouble;
  }

  /** One at a time, since each builds on the last report. */
  private async mark(): Promise<void> {
    this.isAsking = true;
    for (const [number, save] of this.waiting) {
      this.waiting.delete(number);
      const part = this.data.parts[number];
      if (!part || !this.report) continue;
      const { suspended, lowest } = this.report;
      const answer = await this.ask({
        type: "scorm_record",
        number,
        part,
        save,
        suspended,
        lowest,
      });
      this.accept(answer, (values) => this.platform.send(values));
    }
    this.isAsking = false;
    this.onChange?.();
  }

  /** Marking may need a table that didn't download. No work may go unmarked, so this insists. */
  private async ask(request: TeachAction): Promise<Answer> {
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
