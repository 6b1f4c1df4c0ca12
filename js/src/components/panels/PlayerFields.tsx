import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameLegend, Legend } from "../../state";

export interface Seat {
  name: string;
  /** A bot's level, or "" for a person. */
  bot: string;
}

interface Props {
  seats: Seat[];
  kind: GameLegend;
  legend: Legend;
  onChange: (seats: Seat[]) => void;
  onEnter: () => void;
}

/** At least `count` seats, adding people whose names aren't taken. */
export function withSeats(seats: Seat[], count: number): Seat[] {
  if (seats.length >= count) return seats;
  let number = seats.length + 1;
  while (seats.some(({ name }) => name === `Player ${number}`)) number++;
  return withSeats([...seats, { name: `Player ${number}`, bot: "" }], count);
}

export function PlayerFields({ seats, kind, legend, onChange, onEnter }: Props) {
  const fields = useRef<HTMLDivElement>(null);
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

  return (
    <fieldset>
      <legend>{kind.most > 1 ? "Players, in seating order" : "Player"}</legend>
      <div class="names" ref={fields}>
        {seats.map(({ name, bot }, seat) => (
          <div class="player" data-seat={seat}>
            <input
              aria-label={`Player ${seat + 1}`}
              value={name}
              maxLength={legend.longest_name}
              autocomplete="off"
              dir="auto"
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={(event) =>
                onChange(seats.with(seat, { bot, name: event.currentTarget.value }))
              }
              onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && onEnter()}
            />
            {kind.options.includes("bots") && (
              <select
                aria-label={`Who plays seat ${seat + 1}`}
                value={bot}
                onChange={(event) =>
                  onChange(seats.with(seat, { name, bot: event.currentTarget.value }))
                }
              >
                <option value="">Person</option>
                {legend.bots.map(({ level, label }) => (
                  <option value={level}>{label}</option>
                ))}
              </select>
            )}
            {seats.length > kind.fewest && (
              <button
                data-once
                aria-label={`Remove player ${seat + 1}`}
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
            Add player
          </button>
        )}
      </div>
    </fieldset>
  );
}
