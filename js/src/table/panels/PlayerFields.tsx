import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameLabel, Labels } from "../../runtime/generated";
import { useWords } from "../../components/words";

export interface Seat {
  name: string;
  /** A bot's level, or "" for a person. */
  bot: string;
}

interface Props {
  seats: Seat[];
  kind: GameLabel;
  labels: Labels;
  onChange: (seats: Seat[]) => void;
  onEnter: () => void;
}

/** At least `count` seats, adding people whose names aren't taken. A save has them in English. */
export function withSeats(seats: Seat[], count: number): Seat[] {
  if (seats.length >= count) return seats;
  const nameOf = (number: number) => `Player ${number}`;
  let number = seats.length + 1;
  while (seats.some(({ name }) => name === nameOf(number))) number++;
  return withSeats([...seats, { name: nameOf(number), bot: "" }], count);
}

export function PlayerFields({ seats, kind, labels, onChange, onEnter }: Props) {
  const { t, player } = useWords();
  const fields = useRef<HTMLDivElement>(null);
  // What is being typed stays as it is, though it pass through "You" on the way to "Yousef".
  const typedIn = useRef(-1);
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
  const moveUp = (seat: number) =>
    onChange(seats.toSpliced(seat - 1, 2, ...seats.slice(seat - 1, seat + 1).reverse()));

  return (
    <fieldset>
      <legend>{kind.most > 1 ? t("Players, in seating order") : t("Player")}</legend>
      <div class="names" ref={fields}>
        {seats.map(({ name, bot }, seat) => (
          <div class="player" data-seat={seat}>
            <input
              aria-label={t("Player {number}", { number: seat + 1 })}
              value={seat === typedIn.current ? name : player(name)}
              maxLength={labels.longest_name}
              autocomplete="off"
              dir="auto"
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={(event) => {
                typedIn.current = seat;
                onChange(seats.with(seat, { bot, name: event.currentTarget.value }));
              }}
              onBlur={() => (typedIn.current = -1)}
              onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && onEnter()}
            />
            {kind.options.includes("bots") && (
              <select
                aria-label={t("Who plays seat {number}", { number: seat + 1 })}
                value={bot}
                onChange={(event) =>
                  onChange(seats.with(seat, { name, bot: event.currentTarget.value }))
                }
              >
                <option value="">{t("Person")}</option>
                {labels.bots.map(({ level, label }) => (
                  <option value={level}>{label}</option>
                ))}
              </select>
            )}
            {seats.length > 1 && (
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
            {seats.length > kind.fewest && (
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
        {seats.length < kind.most && (
          <button
            key="add"
            class="plain"
            onClick={() => resize(withSeats(seats, seats.length + 1))}
          >
            {t("Add player")}
          </button>
        )}
      </div>
    </fieldset>
  );
}
