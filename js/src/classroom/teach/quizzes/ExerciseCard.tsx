import { useErrorBoundary, useState } from "preact/hooks";
import type { CheckedExercise } from "../../../runtime/generated";
import { Throw } from "../../../components/Throw";
import { useWords } from "../../../components/words";
import type { KeptExercise } from "../drafts";
import { Problem } from "../fields";
import { useTeaching } from "../teaching";
import { ExerciseField } from "./ExerciseField";

interface Props {
  exercise: KeptExercise;
  place: number;
  count: number;
  checked: CheckedExercise;
  isOpen: boolean;
  onToggle: () => void;
  onChange: (exercise: KeptExercise) => void;
  onMove: (to: number) => void;
  onRemove: () => void;
}

/** One question in the list: a line about it, and once it is opened, its form. */
export function ExerciseCard(props: Props) {
  const { exercise, place, count, checked, isOpen, onToggle, onChange, onMove, onRemove } = props;
  const { t } = useWords();
  const kind = useTeaching().offerings.kinds[exercise.kind];
  const number = place + 1;
  // One that was stored damaged may fail to draw. Python says so, and it can still be removed.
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
              {dice && <Throw dice={dice} />} {exercise.question ?? checked.task}
            </span>
          )}
        </button>
        <button
          data-up
          aria-label={t("Move question {number} up", { number })}
          aria-disabled={!place}
          onClick={() => place > 0 && onMove(place - 1)}
        >
          ↑
        </button>
        <button
          data-down
          aria-label={t("Move question {number} down", { number })}
          aria-disabled={number === count}
          onClick={() => number < count && onMove(place + 1)}
        >
          ↓
        </button>
        <button data-once aria-label={t("Remove question {number}", { number })} onClick={onRemove}>
          ×
        </button>
      </div>
      {isOpen && canDraw && (
        <div class="question-form">
          {exercise.staged && (
            <small>{t("Its table was staged elsewhere. You can change its words.")}</small>
          )}
          {kind?.fields
            .filter((field) => field in exercise)
            .map((field) => (
              <ExerciseField
                key={field}
                {...{ field, exercise }}
                onChange={(change) => onChange({ ...exercise, ...change })}
              />
            ))}
        </div>
      )}
      <div class="right-answer" role={isOpen ? "status" : undefined}>
        {!!checked.answer && (
          <>
            <b class="lines">{checked.answer}</b> {checked.accepted}
          </>
        )}
      </div>
      <Problem text={checked.problem} />
    </li>
  );
}
