/** The rows of the score pad: boxes, headings, sums and the upper bonus. */

import type { ComponentChildren } from "preact";
import { Meter } from "../components/charts";
import { AccessibleLabel } from "../components/controls";
import { useWords } from "../components/hooks";
import type { Translator } from "../components/translator";
import type { BoxLabel, GameTraits, Labels, Offer, PadState, Sums } from "../runtime/generated";

/** One sheet's column on the pad. */
interface Column {
  seat: number;
  sheet: number;
  /** The sheet belongs to the player who is in front, whose cells show even on a narrow pad. */
  front: boolean;
}

/** One box on one sheet, with everything needed to draw it and to read it aloud. */
export interface Place extends Column {
  box: string;
  /** Identifies the box and the sheet, in the form that hints use. */
  target: string;
  filled?: number;
  /** What the dice would score here. */
  offer?: Offer;
  /** Why the rules don't allow this box now. */
  barred?: string;
  odds?: string;
  /** In the upper section, `odds` is the chance of three or more of the face. */
  isUpper: boolean;
  /** The last move filled this box. */
  isNew: boolean;
  hinted: boolean;
}

/** A column for each player, or in Triple for each of the three sheets of the player in front. */
export function columnsOf(pad: PadState, front: number): (Column & Sums)[] {
  const columns =
    pad.headings.length > 1
      ? pad.headings.map((_, sheet) => ({ seat: front, sheet, front: true }))
      : pad.sums.map((_, seat) => ({ seat, sheet: 0, front: seat === front }));
  return columns.flatMap((column) => {
    const sums = pad.sums[column.seat]?.[column.sheet];
    return sums ? [{ ...column, ...sums }] : [];
  });
}

export function placeOf(traits: GameTraits, pad: PadState, column: Column, entry: BoxLabel): Place {
  const { box } = entry;
  /** A custom box's id may be "constructor", which every object inherits. */
  const own = <Value,>(byBox?: Record<string, Value> | null) =>
    byBox && Object.hasOwn(byBox, box) ? byBox[box] : undefined;
  const { seat, sheet, front } = column;
  const { written } = pad;
  const target = `${box}:${sheet}`;
  const isOnTurn = seat === traits._state.seat;
  const choice = isOnTurn ? own(pad.choices[sheet]) : undefined;
  return {
    seat,
    sheet,
    front,
    box,
    target,
    filled: own(traits.scores[traits.players[seat] ?? ""]?.[sheet]),
    offer: choice && "points" in choice ? choice : undefined,
    barred: choice && "barred" in choice ? choice.barred : undefined,
    odds: isOnTurn ? own(traits._state.odds) : undefined,
    isUpper: entry.upper,
    isNew: written?.seat === seat && written.sheet === sheet && written.box === box,
    hinted: isOnTurn && traits._state.hint?.target === target,
  };
}

/** A number that shrinks if it has too many digits for its cell. */
const fitted = (figure: number | string) => (
  <span style={{ fontSize: `min(1em, 1.3 * var(--cell) / ${String(figure).length})` }}>
    {figure}
  </span>
);

interface BoxRowProps {
  entry: BoxLabel;
  places: Place[];
  /** Writing a 0 takes two taps. This is the `target` of the place that has had the first. */
  armed: string | null;
  canWrite: boolean;
  /** With real dice, whether tapping a place opens the panel for typing its points. */
  opensPanel: (place: Place) => boolean;
  /** Whether to animate a score that was just written. */
  isAnimated: boolean;
  onChoose: (place: Place) => void;
  onLeave: () => void;
}

/**
 * One box's row. With one sheet the whole row is the button, and in Triple each sheet's cell is. A
 * closed box still takes a click, so that Python can say why it is closed.
 */
export function BoxRow(props: BoxRowProps) {
  const { entry, places, armed, canWrite, opensPanel, isAnimated, onChoose, onLeave } = props;
  const words = useWords();
  const inFront = places.filter((place) => place.front);
  const isOpen = (place: Place) => place.filled === undefined && !place.barred;
  // The label's note describes one place, which in Triple is the most relevant of the three.
  const described =
    inFront.find((place) => place.target === armed) ??
    inFront.find((place) => place.offer) ??
    inFront.find((place) => place.barred) ??
    inFront.find(isOpen) ??
    inFront[0];
  if (!described) return null;

  /** With real dice, a tap on another player's cell in this row corrects that player's score. */
  const othersPlace = ({ target, currentTarget }: MouseEvent) => {
    const cells = [...(currentTarget as Element).querySelectorAll(".cell")];
    const place = places[cells.findIndex((cell) => cell.contains(target as Node))];
    return place && !place.front && opensPanel(place) ? place : undefined;
  };
  const control = (place: Place) => ({
    "data-target": place.target,
    "data-once": place.target === armed ? undefined : "",
    "data-armed": place.target === armed,
    "data-hinted": place.hinted,
    "aria-description": entry.rule,
    "aria-disabled": !((place.offer && canWrite) || opensPanel(place)),
    onClick: (event: MouseEvent) => onChoose(othersPlace(event) ?? place),
    onBlur: onLeave,
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && onLeave(),
  });
  const nameOf = (place: Place, box: string) => spoken(box, place, place.target === armed, words);
  const content = ({ filled, offer, isNew }: Place) => {
    if (filled !== undefined)
      return <span class={isAnimated && isNew ? "ink new" : "ink"}>{fitted(filled)}</span>;
    if (!offer) return null;
    const isMultiplied = offer.counts !== offer.points;
    return (
      <span class={offer.points ? "offer" : "offer zero"} data-multiplied={isMultiplied}>
        {fitted(offer.points)}
        {isMultiplied && <small>{fitted(`=${offer.counts}`)}</small>}
      </span>
    );
  };
  const label = (
    <span class="label" title={entry.rule} data-closed={!isOpen(described)}>
      <b class="long" dir="auto">
        {entry.label}
      </b>
      {inFront.length > 1 && (
        <b class="short" dir="auto">
          {entry.short}
        </b>
      )}
      <small dir="auto">
        {noteOn(described, inFront, described.target === armed, words) ?? entry.rule}
      </small>
    </span>
  );

  return inFront.length === 1 ? (
    <button class="row box" {...control(described)}>
      <AccessibleLabel label={nameOf(described, entry.label)}>
        {label}
        {places.map((place) => (
          <Cell column={place}>{content(place)}</Cell>
        ))}
      </AccessibleLabel>
    </button>
  ) : (
    <div class="row" data-armed={described.target === armed}>
      {label}
      {inFront.map((place) => (
        <button class="cell front box" {...control(place)}>
          <AccessibleLabel label={nameOf(place, onSheet(entry.label, place.sheet, words))}>
            {content(place)}
          </AccessibleLabel>
        </button>
      ))}
    </div>
  );
}

/** The note under a box's name. `place` is one of `row`, which in Triple has three places. */
function noteOn(place: Place, row: Place[], armed: boolean, { t }: Translator): string | undefined {
  const { filled, barred, offer, odds } = place;
  if (filled !== undefined) return row.every((one) => one.filled === 0) ? t("Scratched") : "";
  if (armed) return t("Tap again for 0");
  if (barred !== undefined) return barred;
  if (offer?.bonus) {
    const bonuses = row.flatMap((one) => one.offer?.bonus ?? []);
    const [least, most] = [Math.min(...bonuses), Math.max(...bonuses)];
    return least < most
      ? t("+{least} to {most} bonus", { least, most })
      : t("+{bonus} bonus", { bonus: most });
  }
  if (!odds) return undefined;
  if (place.isUpper) return t("Three or more: {odds}", { odds });
  // The dice already score here, so a bare "Odds" would seem to contradict the offer.
  return offer?.points ? t("If you roll: {odds}", { odds }) : t("Odds {odds}", { odds });
}

/** A box's name, for a player who has several sheets. */
function onSheet(box: string, sheet: number, { t }: Translator): string {
  if (sheet === 0) return t("{box}, first sheet", { box });
  return sheet === 1 ? t("{box}, second sheet", { box }) : t("{box}, third sheet", { box });
}

/** A place's name for a screen reader. */
function spoken(box: string, place: Place, armed: boolean, words: Translator): string {
  const { t, list } = words;
  const { filled, odds } = place;
  if (filled !== undefined) return t("{box}: filled with {points}", { box, points: filled });
  if (armed) return t("{box}: press again to scratch", { box });
  const open = spokenWhileOpen(box, place, words);
  if (!odds) return open;
  return list([
    open,
    place.isUpper ? t("odds of three or more {odds}", { odds }) : t("odds {odds}", { odds }),
  ]);
}

function spokenWhileOpen(box: string, { barred, offer }: Place, { t }: Translator): string {
  if (barred !== undefined) return t("{box}: {reason}", { box, reason: barred });
  if (!offer) return t("{box}: open", { box });
  const values = { box, ...offer };
  if (offer.counts === offer.points) {
    return offer.bonus
      ? t("{box}: score {points}, and a bonus of {bonus}", values)
      : t("{box}: score {points}", values);
  }
  return offer.bonus
    ? t("{box}: score {points}, which counts {counts}, and a bonus of {bonus}", values)
    : t("{box}: score {points}, which counts {counts}", values);
}

/** A narrow pad hides the cells that aren't in front. Screen readers get the text from the row. */
function Cell({ column, children }: { column: Column; children: ComponentChildren }) {
  return (
    <span class={column.front ? "cell front" : "cell"} aria-hidden="true">
      {children}
    </span>
  );
}

interface HeadingProps {
  title: string;
  columns: Column[];
  pad: PadState;
  players: readonly string[];
}

/** A section's title. Over each column is the player's name, or in Triple the multiplier. */
export function Heading({ title, columns, pad, players }: HeadingProps) {
  const { player } = useWords();
  const isTriple = pad.headings.length > 1;
  return (
    <div class="row heading">
      <span class="label">
        <bdi>{title}</bdi>
      </span>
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
          {fitted(column[name])}
          {name === "total" && column.counts !== column.total && (
            <small>{fitted(`=${column.counts}`)}</small>
          )}
        </Cell>
      ))}
    </div>
  );
}

/** Progress towards the upper bonus: a bar under the label, or in Triple a row of subtotals. */
export function UpperBonus({ labels, columns }: { labels: Labels; columns: (Column & Sums)[] }) {
  const { t } = useWords();
  const { upper_bonus: prize, upper_bonus_from: goal } = labels;
  const inFront = columns.filter((column) => column.front);
  const only = inFront.length === 1 ? inFront[0] : undefined;
  const meter = ({ upper, upper_bonus: bonus, sheet }: Column & Sums) => (
    <Meter
      label={only ? t("Upper bonus") : t("Upper bonus, sheet {number}", { number: sheet + 1 })}
      value={upper}
      goal={goal}
      outcome={
        bonus === null
          ? t("{points} to go", { points: goal - upper })
          : bonus
            ? t("earned")
            : t("out of reach")
      }
      missed={bonus === 0}
    />
  );
  if (!only) {
    return (
      <>
        <div class="row subtotal">
          <span class="label">
            <b class="long">{t("Upper total")}</b>
            <b class="short">{t("Subtotal")}</b>
          </span>
          {columns.map((column) => (
            <span class="cell front">
              <small>{column.upper}</small>
              {meter(column)}
            </span>
          ))}
        </div>
        <div class="row bonus prize">
          <span class="label">
            <b class="long">{t("Bonus: {goal} earns {prize}", { goal, prize })}</b>
            <b class="short">{t("Bonus at {goal}", { goal })}</b>
          </span>
          {columns.map((column) => (
            <span class="cell front">
              <span class="ink">{column.upper_bonus}</span>
            </span>
          ))}
        </div>
      </>
    );
  }
  const note =
    only.upper_bonus === null
      ? t("{points} more earns {prize}", { points: goal - only.upper, prize })
      : only.upper_bonus
        ? t("Earned, with {upper}", { upper: only.upper })
        : t("Missed, with {upper}", { upper: only.upper });
  return (
    <div class="row bonus">
      <span class="label">
        <b class="long">{t("Upper bonus")}</b>
        <small>{note}</small>
        {meter(only)}
      </span>
      {columns.map((column) => (
        <Cell column={column}>
          <span class="ink">{column.upper_bonus}</span>
        </Cell>
      ))}
    </div>
  );
}
