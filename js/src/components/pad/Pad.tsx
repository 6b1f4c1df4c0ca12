import { useUntilNextMove } from "../../hooks";
import type { Session } from "../../session";
import type { PadScene, State } from "../../state";
import { Still } from "../Still";
import { BoxRow } from "./BoxRow";
import { ChallengeBar } from "./ChallengeBar";
import { columnsOf, placeOf, type Place } from "./places";
import { Heading, Sum } from "./rows";
import { Seats } from "./Seats";
import { UpperBonus } from "./UpperBonus";

interface Props {
  state: State;
  session: Session;
  pad: PadScene;
  onResult: () => void;
}

/** The paper score pad. One player's sheets are in front; the others show where there is room. */
export function Pad({ state, session, pad, onResult }: Props) {
  const { players, _scene: scene, _legend: legend } = state;
  const [picked, pick] = useUntilNextMove<number>(scene.revision);
  const [armed, arm] = useUntilNextMove<string>(scene.revision);
  const isWatched = scene.mode === "bot" || scene.mode === "replay";
  // Someone who is watching sees the box that was just written before the sheets change.
  const writer = pad.written?.seat;
  const justWatched = writer !== undefined && (isWatched || scene.bots[writer]) ? writer : null;
  const front = picked ?? scene.standings[0]?.seat ?? justWatched ?? scene.seat ?? 0;
  const isTriple = pad.marks.length > 1;
  const columns = columnsOf(pad, front).flatMap((column) => {
    const sums = pad.sums[column.seat]?.[column.sheet];
    return sums ? [{ ...column, ...sums }] : [];
  });

  const choose = ({ box, sheet, target, offer }: Place) => {
    if (scene.seat !== null && front !== scene.seat) pick(scene.seat);
    else if (offer?.points === 0 && armed !== target && !isWatched) arm(target);
    else void session.ask({ type: "score", box, sheet });
  };
  const boxes = (upper: boolean) =>
    legend.boxes
      .filter((entry) => entry.upper === upper)
      .map((entry) => {
        const places = columns.map((column) => placeOf(state, pad, column, entry.box));
        const fresh = session.advanced;
        return (
          <Still
            key={entry.box}
            until={JSON.stringify([places, armed, isWatched, scene.seat, fresh])}
          >
            <BoxRow
              {...{ entry, places, armed, fresh }}
              canWrite={!isWatched}
              onChoose={choose}
              onLeave={() => armed?.startsWith(`${entry.box}:`) && arm(null)}
            />
          </Still>
        );
      });
  // All that shows around the boxes. A roll changes none of it.
  const standing = JSON.stringify([
    columns,
    players,
    state.totals,
    scene.bots,
    pad.marks,
    pad.in_play,
  ]);

  return (
    <div class="pad" data-count={players.length} data-triple={isTriple}>
      {(players.length > 1 || isTriple) && (
        <Still until={standing}>
          <Seats state={state} front={front} onPick={pick} />
        </Still>
      )}
      {pad.challenge && (
        <ChallengeBar
          challenge={pad.challenge}
          total={columns[0]?.total ?? 0}
          onResult={onResult}
        />
      )}
      <div class="section" role="group" aria-label="Upper section">
        <Still until={standing}>
          <Heading title="Upper" {...{ columns, pad, players }} />
        </Still>
        {boxes(true)}
        <Still until={standing}>
          <UpperBonus legend={legend} columns={columns} />
          <Sum label="Yahtzee bonus" name="yahtzee_bonus" columns={columns} />
        </Still>
      </div>
      <div class="section" role="group" aria-label="Lower section">
        <Still until={standing}>
          <Heading title="Lower" {...{ columns, pad, players }} />
        </Still>
        {boxes(false)}
        <Still until={standing}>
          <Sum label="Total" name="total" columns={columns} />
        </Still>
      </div>
    </div>
  );
}
