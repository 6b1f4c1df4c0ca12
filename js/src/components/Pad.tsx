import { useUntilNextMove } from "../hooks";
import type { Session } from "../session";
import type { State } from "../state";
import { BoxRow } from "./BoxRow";
import { Cells } from "./Cells";
import { Seats } from "./Seats";
import { UpperBonus } from "./UpperBonus";

/** The paper score pad. One player's sheet is in front; the others show where there is room. */
export function Pad({ state, session }: { state: State; session: Session }) {
  const { players, totals, _scene: scene, _legend: legend } = state;
  const [picked, pick] = useUntilNextMove<number>(scene.revision);
  const [armed, arm] = useUntilNextMove<string>(scene.revision);
  const front = picked ?? scene.seat ?? scene.standings[0]?.seat ?? 0;

  const choose = (box: string) => {
    const choice = scene.choices[box];
    if (scene.seat !== null && front !== scene.seat) {
      pick(null);
    } else if (choice && "points" in choice && choice.points === 0 && armed !== box) {
      arm(box);
    } else {
      void session.ask({ type: "score", box });
    }
  };
  const heading = (title: string) => (
    <div class="row heading">
      <span class="label">{title}</span>
      {players.length > 1 && (
        <Cells state={state} front={front} of={(_, name) => <bdi>{name}</bdi>} />
      )}
    </div>
  );
  const boxes = (upper: boolean) =>
    legend.boxes
      .filter((entry) => entry.upper === upper)
      .map((entry) => (
        <BoxRow
          key={entry.box}
          state={state}
          entry={entry}
          front={front}
          armed={armed === entry.box}
          fresh={session.advanced}
          onChoose={() => choose(entry.box)}
          onLeave={() => armed === entry.box && arm(null)}
        />
      ));
  const sum = (label: string, of: (seat: number, name: string) => number | undefined) => (
    <div class="row sum">
      <span class="label">{label}</span>
      <span class="unseen">{of(front, players[front] ?? "")}</span>
      <Cells state={state} front={front} of={of} />
    </div>
  );

  return (
    <div class="pad" data-count={players.length}>
      {players.length > 1 && <Seats state={state} front={front} onPick={pick} />}
      <div class="section" role="group" aria-label="Upper section">
        {heading("Upper section")}
        {boxes(true)}
        <UpperBonus state={state} front={front} />
        {sum("Yahtzee bonus", (seat) => scene.sums[seat]?.yahtzee_bonus)}
      </div>
      <div class="section" role="group" aria-label="Lower section">
        {heading("Lower section")}
        {boxes(false)}
        {sum("Total", (_, name) => totals[name])}
      </div>
    </div>
  );
}
