/** The paper score pad, whole or cut down for a quiz's task. PadRows.tsx draws its rows. */

import { Component, type ComponentChildren } from "preact";
import { Meter } from "../components/charts";
import { useUntilNextMove, useWords } from "../components/hooks";
import type { BoxLabel, PadState, Target } from "../runtime/generated";
import type { BoardProps } from "./context";
import { BoxRow, columnsOf, Heading, placeOf, Sum, UpperBonus, type Place } from "./PadRows";
import { Seats } from "./players";

/** One player's sheets are "in front". A wide pad shows the other players' columns beside them. */
export function Pad(props: BoardProps<PadState>) {
  const { session, board: pad, focus, onPanel } = props;
  const { t } = useWords();
  // In a challenge, `rival` adds the friend's sheet as another player.
  const traits = { ...props.traits, ...pad.rival };
  const { players, _state: state, _labels: labels } = traits;
  const [picked, pick] = useUntilNextMove<number>(state.revision);
  const [armed, arm] = useUntilNextMove<string>(state.revision);
  const isWatching = !focus && (state.mode === "bot" || state.mode === "replay");
  // After a bot's move, or in a replay, the sheet that was just written on stays in front.
  const writer = pad.written?.seat;
  const justWatched = writer !== undefined && (isWatching || state.bots[writer]) ? writer : null;
  const front = focus?.seat ?? picked ?? state.standings[0]?.seat ?? justWatched ?? state.seat ?? 0;
  const isTriple = pad.headings.length > 1;
  const columns = columnsOf(pad, front).filter((column) => column.front || !focus);

  const hasRealDice = state.setup.real_dice && state.mode !== "replay" && !focus;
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
  const isAnimated = session.advanced;
  const boxState = [armed, isWatching, state.seat, isAnimated, canType, canCorrect];
  const box = (entry: BoxLabel) => {
    const places = columns.map((column) => placeOf(traits, pad, column, entry));
    return (
      <Memo key={entry.box} signature={JSON.stringify([entry, places, boxState])}>
        <BoxRow
          {...{ entry, places, armed, isAnimated, opensPanel }}
          canWrite={!isWatching}
          onChoose={choose}
          onLeave={() => armed?.startsWith(`${entry.box}:`) && arm(null)}
        />
      </Memo>
    );
  };
  // Everything that the headings and sums show. A roll changes none of it, so they aren't redrawn.
  const rules = [labels.upper_bonus, labels.upper_bonus_from, labels.columns];
  const headings = [players, traits.totals, state.bots, pad.headings, pad.in_play];
  const frame = JSON.stringify([columns, headings, rules]);
  const framed = (key: string, rows: ComponentChildren) => (
    <Memo key={`:${key}`} signature={frame}>
      {rows}
    </Memo>
  );
  const sum = (label: string, name: "yahtzee_bonus" | "total") =>
    !focus && framed(name, <Sum {...{ label, name, columns }} />);
  const total = sum(t("Total"), "total");
  // With no Yahtzee bonus, the total moves into that bonus's row, leaving more height for the
  // second section.
  const isLong = !labels.has_yahtzee_bonus && labels.columns.length > 1;
  const sections = labels.columns.map(({ name, title, start, end }, place, all) => {
    // A quiz's task shows one player's sheets, with only the boxes that matter in this turn.
    const rows = labels.boxes
      .slice(start, end)
      .flatMap((entry) => [
        (!focus || focus.boxes.includes(entry.box)) && box(entry),
        entry.box === labels.bonus_follows &&
          (!focus || focus.upper_bonus) &&
          framed("bonus", <UpperBonus labels={labels} columns={columns} />),
      ]);
    return (
      rows.some(Boolean) && (
        <div class="section" role="group" aria-label={name}>
          {(!focus || isTriple) &&
            framed("title", <Heading {...{ title, columns, pad, players }} />)}
          {rows}
          {!place && labels.has_yahtzee_bonus && sum(t("Yahtzee bonus"), "yahtzee_bonus")}
          {!all[place + 1] && !isLong && total}
        </div>
      )
    );
  });
  return (
    <div
      class="pad"
      data-count={focus ? 1 : players.length}
      data-triple={isTriple}
      data-whole={labels.columns.length < 2}
      data-long={focus ? undefined : isLong}
      data-dense={labels.boxes.length > 15}
    >
      {!focus &&
        (players.length > 1 || isTriple) &&
        framed("seats", <Seats traits={traits} front={front} onPick={pick} />)}
      {!focus && pad.target && (
        <TargetBar
          progress={pad.target}
          day={state.setup.date}
          total={columns[0]?.total ?? 0}
          onResult={() => onPanel("result")}
        />
      )}
      {sections}
      {isLong && total}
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
