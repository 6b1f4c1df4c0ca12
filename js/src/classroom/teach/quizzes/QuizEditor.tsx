import { useRef, useState } from "preact/hooks";
import type { CheckedExercise, DraftExercise } from "../../../runtime/generated";
import { printPage, saveAs } from "../../../components/files";
import { useKeptFocus, useRedraw } from "../../../components/hooks";
import { useWords } from "../../../components/words";
import { bare, type Contents, type KeptExercise } from "../drafts";
import { Problem, TextField } from "../fields";
import { DocumentGradebook } from "../Gradebook";
import { HandOut } from "../HandOut";
import { playPage, useAnswer, useTeaching } from "../teaching";
import { BringBack } from "./BringBack";
import { ExerciseCard } from "./ExerciseCard";
import { Preview } from "./Preview";
import { withBroughtBack, withRemoved, type Undoable } from "./removals";

export function QuizEditor({ id }: { id: string }) {
  const { t, plural } = useWords();
  const { drafts, offerings, python } = useTeaching();
  const redraw = useRedraw();
  // Read afresh each time, so that a change builds on what another tab wrote.
  const { title, exercises, removed = [] } = drafts.read(id) ?? EMPTY;
  const draft = { title, exercises: exercises.map(bare) };
  const last = removed.at(-1);
  const unopened = drafts.unopened.get(id) ?? [];
  const [opened, open] = useState<number | null>(null);
  const [isPreviewing, setPreviewing] = useState(false);
  const [trouble, setTrouble] = useState("");
  const answer = useAnswer({ type: "quiz", draft, address: playPage() });
  // The last verdicts stay in sight while Python looks again.
  const checked = useRef<CheckedExercise[]>([]);
  checked.current =
    useAnswer({ type: "check", exercises: draft.exercises })?.checked ?? checked.current;
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);

  const change = (changes: Partial<Contents>) => {
    drafts.write({ title, exercises, removed, ...changes }, id);
    redraw();
  };
  const rearrange = ([changed, gone]: Undoable<KeptExercise>, toOpen: number | null) => {
    checked.current = changed.map((one) => checked.current[exercises.indexOf(one)] ?? UNCHECKED);
    change({ exercises: changed, removed: gone });
    open(toOpen);
  };
  const move = (from: number, to: number) => {
    const [exercise] = exercises.slice(from, from + 1) as [DraftExercise];
    const moved = exercises.toSpliced(from, 1).toSpliced(to, 0, exercise);
    rearrange([moved, removed], opened === from ? to : null);
    const card = () => root.current?.querySelectorAll(".question")[to];
    const way = to < from ? "[data-up]" : "[data-down]";
    requestAnimationFrame(() => card()?.querySelector<HTMLElement>(way)?.focus());
  };
  const add = (exercise: DraftExercise) => {
    rearrange([[...exercises, exercise], removed], exercises.length);
    const first = ".question[data-open=true] :is(textarea, .die, select)";
    requestAnimationFrame(() => root.current?.querySelector<HTMLElement>(first)?.focus());
  };
  const print = async (answers: boolean) => {
    const { file, error = "" } = await python.ask({ type: "worksheet", draft, answers });
    setTrouble(error);
    if (file) printPage(file, t("Worksheet"));
  };

  const document = answer?.handout?.document;
  return (
    <div class="editor" ref={root}>
      {drafts.unsaved.has(id) && (
        <Problem
          text={t("This browser isn't keeping your quiz. Download it before you leave the page.")}
        />
      )}
      {unopened.length > 0 && (
        <div class="notice" role="alert">
          <b>
            {plural(
              "{count} question couldn't be opened, and is left out.",
              "{count} questions couldn't be opened, and are left out.",
              unopened.length,
            )}
          </b>
          {unopened.map((problem) => (
            <p>{problem}</p>
          ))}
        </div>
      )}
      <a href="#quiz">{t("All your quizzes")}</a>
      <TextField label={t("Title")} value={title} onChange={(title) => change({ title })} />
      <ol class="questions">
        {exercises.map((exercise, place) => (
          <ExerciseCard
            {...{ exercise, place }}
            count={exercises.length}
            checked={checked.current[place] ?? UNCHECKED}
            isOpen={opened === place}
            onToggle={() => open(opened === place ? null : place)}
            onChange={(changed) => change({ exercises: exercises.with(place, changed) })}
            onMove={(to) => move(place, to)}
            onRemove={() => rearrange(withRemoved([exercises, removed], place), null)}
          />
        ))}
      </ol>
      {last && (
        <BringBack
          label={t("Bring back question {number}", { number: last.place + 1 })}
          text={last.item.question || last.item.text || offerings.kinds[last.item.kind]?.label}
          count={removed.length}
          onClick={() => rearrange(withBroughtBack([exercises, removed]), null)}
        />
      )}
      {exercises.length < offerings.most_exercises && (
        <details open={!exercises.length} key={exercises.length}>
          <summary>{t("Add a question")}</summary>
          <div class="tiles">
            {Object.values(offerings.kinds).map(({ label, about, blank }) => (
              <button onClick={() => add({ ...blank })}>
                <b>{label}</b> <small>{about}</small>
              </button>
            ))}
          </div>
        </details>
      )}
      {exercises.length > 0 && (
        <>
          <button
            class="primary"
            aria-expanded={isPreviewing}
            onClick={() => setPreviewing(!isPreviewing)}
          >
            {isPreviewing ? t("End the preview") : t("Preview as a pupil")}
          </button>
          {isPreviewing && document && <Preview key={document} document={document} />}
          <HandOut answer={answer}>
            <button class="plain" data-once onClick={() => void print(false)}>
              {t("Worksheet")}
            </button>
            <button class="plain" data-once onClick={() => void print(true)}>
              {t("Answer key")}
            </button>
            <button
              class="plain"
              data-once
              onClick={() => saveAs(title || "quiz", "json", document ?? "")}
            >
              {t("Download")}
            </button>
          </HandOut>
          <Problem text={trouble} />
          <small>
            {t(
              "This browser keeps your quiz. A link holds it as it is now, so send a new one after a change.",
            )}
          </small>
          <DocumentGradebook document={document} />
        </>
      )}
    </div>
  );
}

const EMPTY: Contents = { title: "", exercises: [] };
const UNCHECKED: CheckedExercise = { task: "", answer: "", accepted: "", problem: "" };
