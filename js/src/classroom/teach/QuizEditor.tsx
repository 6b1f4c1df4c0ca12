/** The editor for one quiz: its questions, a preview, and the ways to hand it out. */

import { useErrorBoundary, useRef, useState } from "preact/hooks";
import { Button, Checkbox, guarded, Select, TextField } from "../../components/controls";
import { SmallDice } from "../../components/dice";
import { printPage, saveAs } from "../../components/files";
import { useKeptFocus, useRedraw, useWords } from "../../components/hooks";
import { Problem } from "../../components/Panel";
import { Quiz } from "../../quiz/Quiz";
import { useOwnQuiz } from "../../quiz/useOwnQuiz";
import type { CheckedExercise, DraftExercise, StagedLayout } from "../../runtime/generated";
import {
  plainDraft,
  withoutUndoData,
  withRemoved,
  withRestored,
  type DraftContents,
  type StoredExercise,
  type Undoable,
} from "./drafts";
import { ExerciseField } from "./ExerciseField";
import {
  hasRules,
  isSameRules,
  rulesOf,
  switchRules,
  useLayout,
  useStaging,
} from "./exerciseRules";
import { HandOut } from "./HandOut";
import { RestoreButton } from "./RestoreButton";
import { ExerciseRules } from "./RulesField";
import { DocumentExport } from "./ScormExport";
import { playPage, useAnswer, useTeaching } from "./teaching";

const EMPTY: DraftContents = { title: "", exercises: [] };
const UNCHECKED: CheckedExercise = { task: "", answer: "", accepted: "", problem: "" };

export function QuizEditor({ id }: { id: string }) {
  const { t, plural } = useWords();
  const { drafts, offerings, python } = useTeaching();
  const redraw = useRedraw();
  // Read afresh at each redraw, so that an edit doesn't overwrite changes made in another tab.
  const stored = drafts.read(id) ?? EMPTY;
  const { title, mode = "practice", shuffle = false, exercises, removed = [] } = stored;
  const draft = plainDraft(stored);
  const hasRoom = exercises.length < offerings.most_exercises;
  const last = removed.at(-1);
  const unopened = drafts.unopened.get(id) ?? [];
  const [opened, open] = useState<number | null>(null);
  const [isPreviewing, setPreviewing] = useState(false);
  const [printError, setPrintError] = useState("");
  const answer = useAnswer({ type: "quiz", draft, address: playPage() });
  // The previous checks stay on screen while Python checks the questions again.
  const checked = useRef<CheckedExercise[]>([]);
  checked.current =
    useAnswer({ type: "check", exercises: draft.exercises })?.checked ?? checked.current;
  const root = useKeptFocus();
  // A new question starts with the rules of the one before it.
  const previous = exercises.findLast(hasRules);
  const previousLayout = useLayout(previous);
  const { known } = useStaging();

  const change = (changes: Partial<DraftContents>) => {
    drafts.write({ ...stored, ...changes }, id);
    redraw();
  };
  const rearrange = ([changed, removals]: Undoable<StoredExercise>, toOpen: number | null) => {
    checked.current = changed.map((one) => checked.current[exercises.indexOf(one)] ?? UNCHECKED);
    change({ exercises: changed, removed: removals });
    open(toOpen);
  };
  const move = (from: number, to: number) => {
    const [exercise] = exercises.slice(from, from + 1) as [DraftExercise];
    const moved = exercises.toSpliced(from, 1).toSpliced(to, 0, exercise);
    rearrange([moved, removed], opened === from ? to : null);
    const card = () => root.current?.querySelectorAll(".question")[to];
    const button = to < from ? "[data-up]" : "[data-down]";
    requestAnimationFrame(() => card()?.querySelector<HTMLElement>(button)?.focus());
  };
  const insert = (exercise: StoredExercise, place: number) => {
    rearrange([exercises.toSpliced(place, 0, withoutUndoData(exercise)), removed], place);
    const first = ".question[data-open=true] :is(textarea, .die, select)";
    requestAnimationFrame(() => root.current?.querySelector<HTMLElement>(first)?.focus());
  };
  const add = (blank: DraftExercise) =>
    insert(withRulesOf(previous, previousLayout, blank), exercises.length);
  /** Gives a question's rules to all the others. Undefined if they have them already. */
  const rulesSpreader = (source: DraftExercise) => {
    const staged = hasRules(source) ? known(rulesOf(source).layout) : undefined;
    const spread = exercises.map((one) => withRulesOf(source, staged, one));
    const isChange = spread.some((one, place) => one !== exercises[place]);
    return isChange ? () => change({ exercises: spread }) : undefined;
  };
  const print = async (answers: boolean) => {
    const { file, error = "" } = await python.ask({ type: "worksheet", draft, answers });
    setPrintError(error);
    if (file) await printPage(file, answers ? t("Answer key") : t("Worksheet"));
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
      <div class="settings">
        <Select
          label={t("Use it for")}
          value={mode}
          options={[
            { name: "practice", label: t("Practice") },
            { name: "test", label: t("A test") },
          ]}
          onChange={(name) => change({ mode: name === "test" ? name : "practice" })}
        />
        <small>
          {mode === "test"
            ? t(
                "Pupils can change their answers until they hand in, and then see only their mark. A determined pupil could still read the answers from the link.",
              )
            : t("Pupils hear at once if they are right, and can try again.")}
        </small>
        <Checkbox
          label={t("Shuffle the questions and options for each pupil")}
          value={shuffle}
          onChange={(shuffle) => change({ shuffle })}
        />
        {shuffle && (
          <small>
            {t("Printouts and Results keep your order. Avoid options like “All of the above”.")}
          </small>
        )}
      </div>
      <ol class="questions">
        {exercises.map((exercise, place) => (
          <ExerciseCard
            {...{ exercise, place }}
            count={exercises.length}
            checked={checked.current[place] ?? UNCHECKED}
            isOpen={opened === place}
            onToggle={() => open(opened === place ? null : place)}
            onChange={(changed) => change({ exercises: exercises.with(place, changed) })}
            onSpreadRules={opened === place ? rulesSpreader(exercise) : undefined}
            onMove={(to) => move(place, to)}
            onDuplicate={hasRoom ? () => insert(exercise, place + 1) : undefined}
            onRemove={() => rearrange(withRemoved([exercises, removed], place), null)}
          />
        ))}
      </ol>
      {last && (
        <RestoreButton
          label={t("Bring back question {number}", { number: last.place + 1 })}
          text={last.item.question || last.item.text || offerings.kinds[last.item.kind]?.label}
          count={removed.length}
          onClick={() => rearrange(withRestored([exercises, removed]), null)}
        />
      )}
      {hasRoom && (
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
            <Button label={t("Print")} onClick={() => void print(false)} />
            <Button label={t("Print the answers")} onClick={() => void print(true)} />
            <Button
              label={t("Download")}
              onClick={() => saveAs(title || "quiz", "json", document ?? "")}
            />
          </HandOut>
          <Problem text={printError} />
          <small>
            {t("This browser keeps your quiz. After a change, send your class a new link.")}
          </small>
          <DocumentExport document={document} />
        </>
      )}
    </div>
  );
}

/** The exercise under the rules of `source`, which `staged` describes, if it can take them. */
function withRulesOf(
  source: DraftExercise | undefined,
  staged: StagedLayout | undefined,
  exercise: StoredExercise,
): StoredExercise {
  if (!source || !staged || !hasRules(exercise)) return exercise;
  const rules = rulesOf(source);
  const lacksJoker = exercise.kind === "joker" && staged.joker === "none";
  if (lacksJoker || isSameRules(rules, rulesOf(exercise))) return exercise;
  return switchRules(exercise, staged, rules.joker);
}

interface ExerciseCardProps {
  exercise: StoredExercise;
  place: number;
  count: number;
  checked: CheckedExercise;
  isOpen: boolean;
  onToggle: () => void;
  onChange: (exercise: StoredExercise) => void;
  /** Given if other questions have other rules. */
  onSpreadRules?: () => void;
  onMove: (to: number) => void;
  /** Given unless the quiz is full. */
  onDuplicate?: () => void;
  onRemove: () => void;
}

/** One question in the list: a summary line, and its form when it is open. */
function ExerciseCard(props: ExerciseCardProps) {
  const { exercise, place, count, checked, isOpen, onToggle, onChange, onMove, onRemove } = props;
  const { t } = useWords();
  const kind = useTeaching().offerings.kinds[exercise.kind];
  const number = place + 1;
  const layout = useLayout(exercise);
  // A question that was stored damaged may throw while drawing. Python reports the damage, and the
  // card can still be removed.
  const [failed, setFailed] = useState("");
  useErrorBoundary(() => setFailed(JSON.stringify(exercise)));
  const canDraw = !failed || failed !== JSON.stringify(exercise);
  const dice = canDraw && (exercise.dice ?? exercise.maybe_dice);
  return (
    <li class="question" data-open={isOpen} aria-label={t("Question {number}", { number })}>
      <div class="question-head">
        <button aria-expanded={isOpen} onClick={onToggle}>
          <b>
            {number}. {kind?.label}
          </b>
          {!isOpen && (
            <span class="lines">
              {dice && <SmallDice dice={dice} />} {exercise.question ?? checked.task}
            </span>
          )}
        </button>
        <button
          data-up
          aria-label={t("Move question {number} up", { number })}
          {...guarded(place > 0, () => onMove(place - 1))}
        >
          ↑
        </button>
        <button
          data-down
          aria-label={t("Move question {number} down", { number })}
          {...guarded(number < count, () => onMove(place + 1))}
        >
          ↓
        </button>
        <button
          data-once
          title={t("Duplicate question {number}", { number })}
          aria-label={t("Duplicate question {number}", { number })}
          {...guarded(!!props.onDuplicate, () => props.onDuplicate?.())}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M5.5 5.5h9v9h-9zM2 11V2h9" />
          </svg>
        </button>
        <button data-once aria-label={t("Remove question {number}", { number })} onClick={onRemove}>
          ×
        </button>
      </div>
      {isOpen && canDraw && (
        <div class="question-form">
          {exercise.staged && (
            <small>
              {t("You can change the words of this task, but not its dice or its goal.")}
            </small>
          )}
          {hasRules(exercise) && <ExerciseRules value={exercise} onChange={onChange} />}
          {props.onSpreadRules && (
            <Button label={t("Use these rules in every question")} onClick={props.onSpreadRules} />
          )}
          {layout &&
            kind?.fields
              .filter((field) => field in exercise)
              .map((field) => (
                <ExerciseField
                  key={field}
                  {...{ field, exercise, layout }}
                  onChange={(change) => onChange({ ...exercise, ...change })}
                />
              ))}
        </div>
      )}
      <div class="right-answer" role={isOpen ? "status" : undefined}>
        {!!checked.answer && <b class="lines">{checked.answer}</b>}
        {!!checked.accepted && ` ${checked.accepted}`}
      </div>
      <Problem text={checked.problem} />
    </li>
  );
}

/** The quiz as a pupil sees it. Answers given here aren't stored. */
function Preview({ document }: { document: string }) {
  const { python } = useTeaching();
  const channel = useOwnQuiz(python.worker, python.language, document);
  return <div class="preview">{channel && <Quiz channel={channel} />}</div>;
}
