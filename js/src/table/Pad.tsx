/** The paper score pad, whole or cut down for a quiz's task. PadRows.tsx draws its rows. */

import { Component, type ComponentChildren } from "preact";
import { Meter } from "../components/charts";
import { useUntilNextMove, useWords } from "../components/hooks";
import type { PadState, Target } from "../runtime/generated";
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
  const boxes = (upper: boolean) =>
    labels.boxes
      .filter((entry) => entry.upper === upper && (!focus || focus.boxes.includes(entry.box)))
      .map((entry) => {
        const places = columns.map((column) => placeOf(traits, pad, column, entry.box));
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
      });
  // Everything that the headings and sums show. A roll changes none of it, so they aren't redrawn.
  const bonuses = [labels.upper_bonus, labels.has_yahtzee_bonus];
  const headings = [players, traits.totals, state.bots, pad.headings, pad.in_play];
  const frame = JSON.stringify([columns, headings, bonuses]);
  const framed = (rows: ComponentChildren) => <Memo signature={frame}>{rows}</Memo>;
  const section = (upper: boolean, foot: ComponentChildren) => {
    const rows = boxes(upper);
    if (!rows.length) return null;
    const name = upper ? t("Upper section") : t("Lower section");
    const short = upper ? t("Upper") : t("Lower");
    const heading = <Heading title={isTriple ? short : name} {...{ columns, pad, players }} />;
    return (
      <div class="section" role="group" aria-label={name}>
        {(!focus || isTriple) && framed(heading)}
        {rows}
        {framed(foot)}
      </div>
    );
  };
  const upperBonus = <UpperBonus labels={labels} columns={columns} />;
  // A quiz's task shows one player's sheets, with only the boxes that matter in this turn.
  if (focus) {
    return (
      <div class="pad" data-count={1} data-triple={isTriple}>
        {section(true, focus.upper_bonus && upperBonus)}
        {section(false, null)}
      </div>
    );
  }

  // With no Yahtzee bonus, the total moves into the bonus's row, leaving more height for the lower
  // section.
  const hasYahtzeeBonus = labels.has_yahtzee_bonus;
  const yahtzeeBonus = <Sum label={t("Yahtzee bonus")} name="yahtzee_bonus" columns={columns} />;
  const total = <Sum label={t("Total")} name="total" columns={columns} />;
  return (
    <div
      class="pad"
      data-count={players.length}
      data-triple={isTriple}
      data-long={!hasYahtzeeBonus}
    >
      {(players.length > 1 || isTriple) &&
        framed(<Seats traits={traits} front={front} onPick={pick} />)}
      {pad.target && (
        <TargetBar
          progress={pad.target}
          day={state.setup.date}
          total={columns[0]?.total ?? 0}
          onResult={() => onPanel("result")}
        />
      )}
      {section(true, [upperBonus, hasYahtzeeBonus && yahtzeeBonus])}
      {section(false, hasYahtzeeBonus && total)}
      {!hasYahtzeeBonus && framed(total)}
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
