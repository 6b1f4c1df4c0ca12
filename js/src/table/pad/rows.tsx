import type { PadState, Sums } from "../../runtime/generated";
import { useWords } from "../../components/words";
import { Cell } from "./Cell";
import type { Column } from "./places";

interface HeadingProps {
  title: string;
  columns: Column[];
  pad: PadState;
  players: readonly string[];
}

/** A section's title, and over each column its player, or in Triple its multiplier. */
export function Heading({ title, columns, pad, players }: HeadingProps) {
  const { player } = useWords();
  const isTriple = pad.headings.length > 1;
  return (
    <div class="row heading">
      <span class="label">{title}</span>
      {columns.length > 1 &&
        columns.map((column) => (
          <Cell column={column}>
            <bdi data-in-play={pad.in_play[column.seat]?.includes(column.sheet)}>
              {isTriple ? pad.headings[column.sheet] : player(players[column.seat] ?? "")}
            </bdi>
          </Cell>
        ))}
    </div>
  );
}

interface SumProps {
  label: string;
  name: "yahtzee_bonus" | "total";
  columns: (Column & Sums)[];
}

export function Sum({ label, name, columns }: SumProps) {
  const { list } = useWords();
  return (
    <div class="row sum">
      <span class="label">{label}</span>
      <span class="unseen">
        {list(columns.flatMap((column) => (column.front ? [column[name]] : [])))}
      </span>
      {columns.map((column) => (
        <Cell column={column}>
          {column[name]}
          {name === "total" && column.counts !== column.total && <small>={column.counts}</small>}
        </Cell>
      ))}
    </div>
  );
}
