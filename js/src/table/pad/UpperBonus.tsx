import type { Labels, Sums } from "../../runtime/generated";
import { Meter } from "../../components/Meter";
import { useWords } from "../../components/words";
import { Cell } from "./Cell";
import type { Column } from "./places";

/** The upper section's progress towards its bonus: under the label, or in Triple in a row. */
export function UpperBonus({ labels, columns }: { labels: Labels; columns: (Column & Sums)[] }) {
  const { t } = useWords();
  const { upper_bonus: prize, upper_bonus_from: goal } = labels;
  const own = columns.filter((column) => column.front);
  const only = own.length === 1 ? own[0] : undefined;
  const meter = ({ upper, upper_bonus: bonus, sheet }: Column & Sums) => (
    <Meter
      label={only ? t("Upper bonus") : t("Upper bonus, sheet {number}", { number: sheet + 1 })}
      value={upper}
      goal={goal}
      outcome={
        bonus === null
          ? t("{points} to go", { points: goal - upper })
          : bonus
            ? t("earned")
            : t("out of reach")
      }
      missed={bonus === 0}
    />
  );
  if (!only) {
    return (
      <>
        <div class="row subtotal">
          <span class="label">
            <b class="long">{t("Upper total")}</b>
            <b class="short">{t("Subtotal")}</b>
          </span>
          {columns.map((column) => (
            <span class="cell front">
              <small>{column.upper}</small>
              {meter(column)}
            </span>
          ))}
        </div>
        <div class="row bonus prize">
          <span class="label">
            <b class="long">{t("Bonus of {prize} at {goal}", { goal, prize })}</b>
            <b class="short">{t("Bonus at {goal}", { goal })}</b>
          </span>
          {columns.map((column) => (
            <span class="cell front">
              <span class="ink">{column.upper_bonus}</span>
            </span>
          ))}
        </div>
      </>
    );
  }
  const note =
    only.upper_bonus === 0
      ? t("{upper} of {goal}, missed", { upper: only.upper, goal })
      : t("{upper} of {goal} for {prize}", { upper: only.upper, goal, prize });
  return (
    <div class="row bonus">
      <span class="label">
        <b class="long">{t("Upper bonus")}</b>
        <small>{note}</small>
        {meter(only)}
      </span>
      {columns.map((column) => (
        <Cell column={column}>
          <span class="ink">{column.upper_bonus}</span>
        </Cell>
      ))}
    </div>
  );
}
