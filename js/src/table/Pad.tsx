/**
 * The paper score pad, whole for a game or cut down for a quiz's task. PadRows.tsx draws its rows.
 */

import { Component, type ComponentChildren } from "preact";
import { Meter } from "../components/charts";
import { useUntilNextMove, useWords } from "../components/hooks";
import type { Target, Focus, PadState } from "../runtime/generated";
import type { BoardProps } from "./context";
import { BoxRow, columnsOf, Heading, placeOf, Sum, UpperBonus, type Place } from "./PadRows";
import { Seats } from "./players";

/** One player's sheets are "in front". A wide pad shows the other players' columns beside them. */
export function Pad({ traits: ownTraits, session, board: pad, onPanel }: BoardProps<PadState>) {
  const { t } = useWords();
  // In a challenge, `rival` adds the friend's sheet as another player.
  const traits = { ...ownTraits, ...pad.rival };
  const { players, _state: state, _labels: labels } = traits;
  const [picked, pick] = useUntilNextMove<number>(state.revision);
  const [armed, arm] = useUntilNextMove<string>(state.revision);
  const isWatching = state.mode === "bot" || state.mode === "replay";
  // After a bot's move, or in a replay, the sheet that was just written on stays in front.
  const writer = pad.written?.seat;
  const justWatched = writer !== undefined && (isWatching || state.bots[writer]) ? writer : null;
  const front = picked ?? state.standings[0]?.seat ?? justWatched ?? state.seat ?? 0;
  const isTriple = pad.headings.length > 1;
  const columns = columnsOf(pad, front);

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
    else if (offer?.points === 0 && armed !== target && !isWatching) arm(target);
    else void session.ask({ type: "score", box, sheet });
  };
  const boxes = (upper: boolean) =>
    labels.boxes
      .filter((entry) => entry.upper === upper)
      .map((entry) => {
        const places = columns.map((column) => placeOf(traits, pad, column, entry.box));
        const isAnimated = session.advanced;
        return (
          <Memo
            key={entry.box}
            signature={JSON.stringify([
              entry,
              places,
              armed,
              isWatching,
              state.seat,
              isAnimated,
              canType,
              canCorrect,
            ])}
          >
            <BoxRow
              {...{ entry, places, armed, isAnimated, opensPanel }}
              canWrite={!isWatching}
              onChoose={choose}
              onLeave={() => armed?.startsWith(`${entry.box}:`) && arm(null)}
            />
          </Memo>
        );
      });
  // Everything that the headings and sums show. A roll changes none of it, so they aren't redrawn.
  const frame = JSON.stringify([
    columns,
    players,
    traits.totals,
    state.bots,
    pad.headings,
    pad.in_play,
    labels.upper_bonus,
  ]);
  // With no Yahtzee bonus, the total moves into the bonus's row, leaving more height for the lower
  // section.
  const hasYahtzeeBonus = labels.has_yahtzee_bonus;
  const total = (
    <Memo signature={frame}>
      <Sum label={t("Total")} name="total" columns={columns} />
    </Memo>
  );

  return (
    <div
      class="pad"
      data-count={players.length}
      data-triple={isTriple}
      data-long={!hasYahtzeeBonus}
    >
      {(players.length > 1 || isTriple) && (
        <Memo signature={frame}>
          <Seats traits={traits} front={front} onPick={pick} />
        </Memo>
      )}
      {pad.target && (
        <TargetBar
          progress={pad.target}
          day={state.setup.date}
          total={columns[0]?.total ?? 0}
          onResult={() => onPanel("result")}
        />
      )}
      <div class="section" role="group" aria-label={t("Upper section")}>
        <Memo signature={frame}>
          <Heading
            title={isTriple ? t("Upper") : t("Upper section")}
            {...{ columns, pad, players }}
          />
        </Memo>
        {boxes(true)}
        <Memo signature={frame}>
          <UpperBonus labels={labels} columns={columns} />
          {hasYahtzeeBonus && (
            <Sum label={t("Yahtzee bonus")} name="yahtzee_bonus" columns={columns} />
          )}
        </Memo>
      </div>
      <div class="section" role="group" aria-label={t("Lower section")}>
        <Memo signature={frame}>
          <Heading
            title={isTriple ? t("Lower") : t("Lower section")}
            {...{ columns, pad, players }}
          />
        </Memo>
        {boxes(false)}
        {hasYahtzeeBonus && total}
      </div>
      {!hasYahtzeeBonus && total}
    </div>
  );
}

/** The pad in a quiz's task: one player's sheets, with only the boxes that matter in this turn. */
export function FocusedPad(props: BoardProps<PadState> & { focus: Focus }) {
  const { t } = useWords();
  const { traits, session, board: pad, focus } = props;
  const { players, _state: state, _labels: labels } = traits;
  const [armed, arm] = useUntilNextMove<string>(state.revision);
  const isTriple = pad.headings.length > 1;
  const columns = columnsOf(pad, focus.seat).filter((column) => column.front);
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
              isAnimated={session.advanced}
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

interface TargetBarProps {
  progress: Target;
  /** The date, if this is the daily game. */
  day?: string;
  total: number;
  onResult: () => void;
}

/** A solo game's target, and the progress towards it. */
function TargetBar({ progress, day, total, onResult }: TargetBarProps) {
  const { t, date } = useWords();
  const { title, target, status, lost, result } = progress;
  return (
    <div class="challenge" data-lost={lost}>
      <b>
        {result ? status : title} {day && <small>{date(day)}</small>}
      </b>
      {result ? (
        <button class="plain" onClick={onResult}>
          {t("Share result")}
        </button>
      ) : (
        <span>{status}</span>
      )}
      <Meter label={title} value={total} goal={target} outcome={status} missed={lost} />
    </div>
  );
}

interface MemoProps {
  /** A text that changes whenever anything changes that the children show or their handlers use. */
  signature: string;
  children: ComponentChildren;
}

/** Skips redrawing its children until `signature` changes. A roll changes only part of the pad. */
class Memo extends Component<MemoProps> {
  override shouldComponentUpdate({ signature }: MemoProps): boolean {
    return signature !== this.props.signature;
  }

  render(): ComponentChildren {
    return this.props.children;
  }
}
