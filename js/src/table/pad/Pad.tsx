import type { PadScene } from "../../runtime/generated";
import { useUntilNextMove } from "../../components/hooks";
import { Memo } from "../../components/Memo";
import { useWords } from "../../components/words";
import type { BoardProps } from "../board";
import { Seats } from "../Seats";
import { BoxRow } from "./BoxRow";
import { ChallengeBar } from "./ChallengeBar";
import { columnsOf, placeOf, type Place } from "./places";
import { Heading, Sum } from "./rows";
import { UpperBonus } from "./UpperBonus";

/** The paper score pad. One player's sheets are in front; the others show where there is room. */
export function Pad({ state: own, session, board: pad, onPanel }: BoardProps<PadScene>) {
  const { t } = useWords();
  const state = { ...own, ...pad.rival };
  const { players, _scene: scene, _labels: labels } = state;
  const [picked, pick] = useUntilNextMove<number>(scene.revision);
  const [armed, arm] = useUntilNextMove<string>(scene.revision);
  const isWatched = scene.mode === "bot" || scene.mode === "replay";
  // Someone who is watching sees the box that was just written before the sheets change.
  const writer = pad.written?.seat;
  const justWatched = writer !== undefined && (isWatched || scene.bots[writer]) ? writer : null;
  const front = picked ?? scene.standings[0]?.seat ?? justWatched ?? scene.seat ?? 0;
  const isTriple = pad.headings.length > 1;
  const columns = columnsOf(pad, front).flatMap((column) => {
    const sums = pad.sums[column.seat]?.[column.sheet];
    return sums ? [{ ...column, ...sums }] : [];
  });

  const hasRealDice = scene.setup.real_dice && scene.mode !== "replay";
  const canCorrect = hasRealDice && !scene.switched_off.includes("undo");
  const canType = scene.mode === "real_dice" && !state.dice.length && front === scene.seat;
  const opensPanel = ({ filled, seat, sheet }: Place) =>
    filled === undefined
      ? canType && seat === front && !!pad.in_play[seat]?.includes(sheet)
      : !!canCorrect;
  const choose = (place: Place) => {
    const { box, seat, sheet, target, offer } = place;
    if (opensPanel(place)) onPanel("points", { seat, sheet, box });
    else if (scene.seat !== null && front !== scene.seat) pick(scene.seat);
    else if (offer?.points === 0 && armed !== target && !isWatched) arm(target);
    else void session.ask({ type: "score", box, sheet });
  };
  const boxes = (upper: boolean) =>
    labels.boxes
      .filter((entry) => entry.upper === upper)
      .map((entry) => {
        const places = columns.map((column) => placeOf(state, pad, column, entry.box));
        const fresh = session.advanced;
        return (
          <Memo
            key={entry.box}
            until={JSON.stringify([
              entry,
              places,
              armed,
              isWatched,
              scene.seat,
              fresh,
              canType,
              canCorrect,
            ])}
          >
            <BoxRow
              {...{ entry, places, armed, fresh, opensPanel }}
              canWrite={!isWatched}
              onChoose={choose}
              onLeave={() => armed?.startsWith(`${entry.box}:`) && arm(null)}
            />
          </Memo>
        );
      });
  // All that shows around the boxes. A roll changes none of it.
  const standing = JSON.stringify([
    columns,
    players,
    state.totals,
    scene.bots,
    pad.headings,
    pad.in_play,
    labels.upper_bonus,
  ]);
  // With no Yahtzee bonus, the total takes that row, and leaves the longer section more room.
  const hasExtras = labels.has_yahtzee_bonus;
  const total = (
    <Memo until={standing}>
      <Sum label={t("Total")} name="total" columns={columns} />
    </Memo>
  );

  return (
    <div class="pad" data-count={players.length} data-triple={isTriple} data-long={!hasExtras}>
      {(players.length > 1 || isTriple) && (
        <Memo until={standing}>
          <Seats state={state} front={front} onPick={pick} />
        </Memo>
      )}
      {pad.challenge && (
        <ChallengeBar
          challenge={pad.challenge}
          day={scene.setup.date}
          total={columns[0]?.total ?? 0}
          onResult={() => onPanel("result")}
        />
      )}
      <div class="section" role="group" aria-label={t("Upper section")}>
        <Memo until={standing}>
          <Heading
            title={isTriple ? t("Upper") : t("Upper section")}
            {...{ columns, pad, players }}
          />
        </Memo>
        {boxes(true)}
        <Memo until={standing}>
          <UpperBonus labels={labels} columns={columns} />
          {hasExtras && <Sum label={t("Yahtzee bonus")} name="yahtzee_bonus" columns={columns} />}
        </Memo>
      </div>
      <div class="section" role="group" aria-label={t("Lower section")}>
        <Memo until={standing}>
          <Heading
            title={isTriple ? t("Lower") : t("Lower section")}
            {...{ columns, pad, players }}
          />
        </Memo>
        {boxes(false)}
        {hasExtras && total}
      </div>
      {!hasExtras && total}
    </div>
  );
}
