import type { ExerciseState } from "../runtime/generated";
import { AccessibleLabel } from "../components/AccessibleLabel";
import { useWords } from "../components/words";

interface Props {
  exercise: ExerciseState;
  /** Null when the sheet is only there to be read. */
  picked: string[] | null;
  onPick: (box: string) => void;
}

/** An exercise's score sheet. */
export function Boxes({ exercise, picked, onPick }: Props) {
  const { t } = useWords();
  const { boxes = [], upper, house_rule, open } = exercise;
  const rows = (isUpper: boolean) =>
    boxes
      .filter((entry) => entry.upper === isUpper)
      .map(({ box, label, short, rule, filled, offer }) => {
        const spoken =
          filled !== null
            ? t("{box}: filled with {points}", { box: label, points: filled })
            : offer !== null
              ? t("{box}: score {points}", { box: label, points: offer })
              : t("{box}: open", { box: label });
        const content = (
          <>
            <span class="label" data-closed={filled !== null}>
              <b>{short}</b>
            </span>
            <span class="cell front">
              {filled !== null && <span class="ink">{filled}</span>}
              {offer !== null && <span class={offer ? "offer" : "offer zero"}>{offer}</span>}
            </span>
          </>
        );
        return picked ? (
          <button
            class="row box"
            data-target={box}
            aria-description={rule}
            aria-pressed={picked.includes(box)}
            aria-disabled={!open || filled !== null}
            onClick={() => filled === null && onPick(box)}
          >
            <AccessibleLabel label={spoken}>{content}</AccessibleLabel>
          </button>
        ) : (
          <div class="row" role="img" aria-label={spoken}>
            {content}
          </div>
        );
      });
  return (
    <div class="pad">
      <div class="section">
        {rows(true)}
        <div class="row sum">
          <span class="label">{t("Upper total")}</span>
          <span class="cell front">{upper}</span>
        </div>
      </div>
      <div class="section">{rows(false)}</div>
      {house_rule && <p class="challenge">{house_rule}</p>}
    </div>
  );
}
