import type { Focus, PadState } from "../../runtime/generated";
import { useUntilNextMove } from "../../components/hooks";
import { useWords } from "../../components/words";
import type { BoardProps } from "../board";
import { BoxRow } from "./BoxRow";
import { columnsOf, placeOf, type Place } from "./places";
import { Heading } from "./rows";
import { UpperBonus } from "./UpperBonus";

/** For a task: one player's sheets, and only the boxes that matter in this turn. */
export function FocusedPad(props: BoardProps<PadState> & { focus: Focus }) {
  const { t } = useWords();
  const { traits, session, board: pad, focus } = props;
  const { players, _state: state, _labels: labels } = traits;
  const [armed, arm] = useUntilNextMove<string>(state.revision);
  const isTriple = pad.headings.length > 1;
  const columns = columnsOf(pad, focus.seat).flatMap((column) => {
    const sums = pad.sums[column.seat]?.[column.sheet];
    return sums && column.front ? [{ ...column, ...sums }] : [];
  });
  const choose = ({ box, sheet, target, offer }: Place) => {
    if (offer?.points === 0 && armed !== target) arm(target);
    else void session.ask({ type: "score", box, sheet });
  };
  const section = (upper: boolean, name: string, short: string) => {
    const entries = labels.boxes.filter(
      (one) => one.upper === upper && focus.boxes.includes(one.box),
    );
    return (
      entries.length > 0 && (
        <div class="section" role="group" aria-label={name}>
          {isTriple && <Heading title={short} {...{ columns, pad, players }} />}
          {entries.map((entry) => (
            <BoxRow
              key={entry.box}
              {...{ entry, armed }}
              places={columns.map((column) => placeOf(traits, pad, column, entry.box))}
              fresh={session.advanced}
              canWrite
              onChoose={choose}
              onLeave={() => armed?.startsWith(`${entry.box}:`) && arm(null)}
            />
          ))}
          {upper && focus.upper_bonus && <UpperBonus labels={labels} columns={columns} />}
        </div>
      )
    );
  };
  return (
    <div class="pad" data-count={1} data-triple={isTriple}>
      {section(true, t("Upper section"), t("Upper"))}
      {section(false, t("Lower section"), t("Lower"))}
    </div>
  );
}
