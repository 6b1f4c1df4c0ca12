import type { Legend, Sums } from "../../state";
import { Meter } from "../Meter";
import { Cell } from "./Cell";
import type { Column } from "./places";

/** The upper section's progress towards its bonus: under the label, or in Triple by sheet. */
export function UpperBonus({ legend, columns }: { legend: Legend; columns: (Column & Sums)[] }) {
  const { upper_bonus: prize, upper_bonus_from: goal } = legend;
  const own = columns.filter((column) => column.front);
  const only = own.length === 1 ? own[0] : undefined;
  const meter = ({ upper, upper_bonus: bonus, sheet }: Column & Sums) => (
    <Meter
      label={only ? "Upper bonus" : `Upper bonus, sheet ${sheet + 1}`}
      value={upper}
      goal={goal}
      outcome={bonus === null ? `${goal - upper} to go` : bonus ? "earned" : "out of reach"}
      missed={bonus === 0}
    />
  );
  return (
    <div class="row bonus">
      <span class="label">
        <b class="long">Upper bonus</b>
        {!only && <b class="short">Bonus</b>}
        <small>
          {only && `${only.upper} of `}
          {goal}
          {only?.upper_bonus === 0 ? ", missed" : ` for ${prize}`}
        </small>
        {only && meter(only)}
      </span>
      {columns.map((column) =>
        only ? (
          <Cell column={column}>
            <span class="ink">{column.upper_bonus}</span>
          </Cell>
        ) : (
          <span class="cell front">
            {column.upper_bonus === null ? (
              <small>{column.upper}</small>
            ) : (
              <span class="ink">{column.upper_bonus}</span>
            )}
            {meter(column)}
          </span>
        ),
      )}
    </div>
  );
}
