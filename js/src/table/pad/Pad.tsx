import type { PadState } from "../../runtime/generated";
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
export function Pad({ traits: own, session, board: pad, onPanel }: BoardProps<PadState>) {
  const { t } = useWords();
  const traits = { ...own, ...pad.rival };
  const { players, _state: state, _labels: labels } = traits;
  const [picked, pick] = useUntilNextMove<number>(state.revision);
  const [armed, arm] = useUntilNextMove<string>(state.revision);
  const isWatched = state.mode === "bot" || state.mode === "replay";
  // Someone who is watching sees the box that was just written before the sheets change.
  const writer = pad.written?.seat;
  const justWatched = writer !== undefined && (isWatched || state.bots[writer]) ? writer : null;
  const front = picked ?? state.standings[0]?.seat ?? justWatched ?? state.seat ?? 0;
  const isTriple = pad.headings.length > 1;
  const columns = columnsOf(pad, front).flatMap((column) => {
    const sums = pad.sums[column.seat]?.[column.sheet];
    return sums ? [{ ...column, ...sums }] : [];
  });

  const hasRealDice = state.setup.real_dice && state.mode !== "replay";
  const canCorrect = hasRealDice && !state.switched_off.includes("undo");
  const canType = state.mode === "real_dice" && !traits.dice.length && front === state.seat;
  const opensPanel = ({ filled, seat, sheet }: Place) =>
    filled === undefined
      ? canType && seat === front && !!pad.in_play[seat]?.includes(sheet)
      : !!canCorrect;
  const choose = (place: Place) => {
    const { box, seat, sheet, target, offer } = place;
    if (opensPanel(place)) onPanel("points", { seat, sheet, box });
    else if (state.seat !== null && front !== state.seat) pick(state.seat);
    else if (offer?.points === 0 && armed !== target && !isWatched) arm(target);
    else void session.ask({ type: "score", box, sheet });
  };
  const boxes = (upper: boolean) =>
    labels.boxes
      .filter((entry) => entry.upper === upper)
      .map((entry) => {
        const places = columns.map((column) => placeOf(traits, pad, column, entry.box));
        const fresh = session.advanced;
        return (
          <Memo
            key={entry.box}
            until={JSON.stringify([
              entry,
              places,
              armed,
              isWatched,
              state.seat,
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
    traits.totals,
    state.bots,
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
          <Seats traits={traits} front={front} onPick={pick} />
        </Memo>
      )}
      {pad.challenge && (
        <ChallengeBar
          challenge={pad.challenge}
          day={state.setup.date}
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
