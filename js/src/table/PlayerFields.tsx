/** The list of players in a form: their names, the bots' levels, and the order of the seats. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../components/hooks";
import type { GameLabel, Labels, Setup } from "../runtime/generated";
import { BotMark } from "./players";

interface Seat {
  name: string;
  /** A bot's level, or "" for a person. */
  bot: string;
  /** The person's name when the form opened. */
  was?: string;
}

export const seatsIn = ({ players, bots = {} }: Setup): Seat[] =>
  players.map((name) =>
    Object.hasOwn(bots, name) ? { name, bot: bots[name] ?? "" } : { name, bot: "", was: name },
  );

export const setupOf = (seats: Seat[]) => ({
  players: seats.map(({ name }) => name),
  bots: Object.fromEntries(seats.filter(({ bot }) => bot).map(({ name, bot }) => [name, bot])),
});

interface PlayerFieldsProps {
  seats: Seat[];
  kind: GameLabel;
  labels: Labels;
  /** The seats are settled, so only names and levels can change. */
  isBegun?: boolean;
  /** For a new bot, if no other is seated. */
  level?: string;
  onChange: (seats: Seat[]) => void;
  onEnter: () => void;
}

/** Pads `seats` to `count` with unused default names. The names are stored in English. */
export function withSeats(seats: Seat[], count: number): Seat[] {
  if (seats.length >= count) return seats;
  const nameOf = (number: number) => `Player ${number}`;
  let number = seats.length + 1;
  while (seats.some(({ name }) => name === nameOf(number))) number++;
  return withSeats([...seats, { name: nameOf(number), bot: "" }], count);
}

export function LevelOptions({ labels, level }: { labels: Labels; level: string }) {
  const listed = labels.bots.filter((one) => one.is_offered || one.level === level);
  return (
    <>
      {listed.map((one) => (
        <option value={one.level}>{one.label}</option>
      ))}
    </>
  );
}

export function PlayerFields(props: PlayerFieldsProps) {
  const { seats, kind, labels, isBegun, level, onChange, onEnter } = props;
  const { t, player } = useWords();
  const fields = useRef<HTMLDivElement>(null);
  // The name being typed isn't translated, or "Yousef" would change on passing through "You".
  const seatBeingTyped = useRef(-1);
  // Adding a person or removing a player moves the focus to the last name.
  const resized = useRef(false);
  useLayoutEffect(() => {
    const last = [...(fields.current?.querySelectorAll("input") ?? [])].at(-1);
    if (resized.current) last?.focus();
    resized.current = false;
  }, [seats.length]);
  const resize = (changed: Seat[]) => {
    resized.current = true;
    onChange(changed);
  };
  const addBot = () => {
    const taken = seats.map(({ name }) => name.trim().toLowerCase());
    const name = labels.bot_names.find((one) => !taken.includes(one.toLowerCase())) ?? "";
    const wanted = seats.findLast(({ bot }) => bot)?.bot ?? level;
    const bot = (labels.bots.find((one) => one.level === wanted) ?? labels.bots[0])?.level ?? "";
    // A game for two or more opens with a seat that nobody has taken, which the bot takes.
    const last = seats.at(-1);
    const isSpare =
      seats.length === kind.fewest && !last?.was && /^Player \d$/.test(last?.name ?? "");
    onChange([...(isSpare && !last?.bot ? seats.slice(0, -1) : seats), { name, bot }]);
  };
  const moveUp = (seat: number) =>
    onChange(seats.toSpliced(seat - 1, 2, ...seats.slice(seat - 1, seat + 1).reverse()));

  return (
    <fieldset>
      <legend>{kind.most > 1 ? t("Players, in seating order") : t("Player")}</legend>
      <div class="names" ref={fields}>
        {seats.map(({ name, bot, was }, seat) => (
          <div class="player" data-seat={seat}>
            <input
              aria-label={t("Player {number}", { number: seat + 1 })}
              value={seat === seatBeingTyped.current ? name : player(name)}
              maxLength={labels.longest_name}
              autocomplete="off"
              dir="auto"
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={(event) => {
                seatBeingTyped.current = seat;
                onChange(seats.with(seat, { bot, was, name: event.currentTarget.value }));
              }}
              onBlur={() => (seatBeingTyped.current = -1)}
              onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && onEnter()}
            />
            {bot && <BotMark />}
            {bot && (
              <select
                aria-label={t("Level of {name}", { name })}
                value={bot}
                onChange={(event) =>
                  onChange(seats.with(seat, { name, bot: event.currentTarget.value }))
                }
              >
                <LevelOptions labels={labels} level={bot} />
              </select>
            )}
            {!isBegun && seats.length > 1 && (
              <button
                aria-label={
                  seat
                    ? t("Move player {number} up", { number: seat + 1 })
                    : t("Move player 1 down")
                }
                onClick={() => moveUp(seat || 1)}
              >
                {seat ? "↑" : "↓"}
              </button>
            )}
            {!isBegun && seats.length > kind.fewest && (
              <button
                data-once
                aria-label={t("Remove player {number}", { number: seat + 1 })}
                onClick={() => resize(seats.toSpliced(seat, 1))}
              >
                ×
              </button>
            )}
          </div>
        ))}
        {!isBegun && seats.length < kind.most && (
          <div key="add" class="items">
            <button class="plain" onClick={() => resize(withSeats(seats, seats.length + 1))}>
              {t("Add player")}
            </button>
            <button class="plain" onClick={addBot}>
              {t("Add bot")}
            </button>
          </div>
        )}
      </div>
    </fieldset>
  );
}
