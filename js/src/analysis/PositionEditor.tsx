/** The analysis board's controls for the dice, the rolls left and the score sheet. */

import { useState } from "preact/hooks";
import { guarded, optionElements, optionsOf } from "../components/controls";
import { dieLabel, Face, FACES } from "../components/dice";
import { useWords } from "../components/hooks";
import type { AnalysisAction, AnalysisBox, AnalysisState, Named } from "../runtime/generated";
import type { BoardChannel } from "./boardPage";

export interface AnalysisProps {
  state: AnalysisState;
  channel: BoardChannel;
}

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, number) => number);

/** A number button sets the selected die and selects the next, so five taps set a roll. */
export function DiceEditor({ state, channel }: AnalysisProps) {
  const words = useWords();
  const { t } = words;
  const [chosen, choose] = useState(0);
  const set = (face: number) => {
    void channel.ask({ type: "set_die", place: chosen, face });
    choose((chosen + 1) % state.dice.length);
  };
  return (
    <>
      <div class="hand" role="group" aria-label={t("The dice")}>
        {state.dice.map((face, place) => (
          <button
            aria-label={dieLabel(words, place, face)}
            aria-current={place === chosen}
            onClick={() => choose(place)}
          >
            <Face face={face} />
          </button>
        ))}
      </div>
      <div class="setting">
        <span aria-hidden="true">{t("Set die {number}", { number: chosen + 1 })}</span>
        {FACES.map((face) => (
          <button
            class="plain"
            aria-label={t("Set die {number} to {face}", { number: chosen + 1, face })}
            aria-keyshortcuts={String(face)}
            onClick={() => set(face)}
          >
            {face}
          </button>
        ))}
      </div>
      <div class="setting" role="group" aria-label={t("Rolls left")}>
        <span aria-hidden="true">{t("Rolls left")}</span>
        {upTo(state.most_rolls_left).map((count) => (
          <button
            class="plain"
            aria-pressed={count === state.rolls_left}
            onClick={() => void channel.ask({ type: "set_rolls_left", count })}
          >
            {count}
          </button>
        ))}
      </div>
    </>
  );
}

interface SheetSelectProps {
  label: string;
  value: string;
  options: Named[];
  onChange: (value: string) => Promise<unknown>;
}

/** A labelled menu, which shows the new choice until Python has answered. */
function SheetSelect({ label, value, options, onChange }: SheetSelectProps) {
  const [picked, pick] = useState<{ value: string } | null>(null);
  const change = async (now: { value: string }) => {
    pick(now);
    await onChange(now.value);
    pick((latest) => (latest === now ? null : latest));
  };
  const shown = picked?.value ?? value;
  return (
    <label>
      <span>{label}</span>
      <select
        aria-label={label}
        value={shown}
        data-open={shown === ""}
        onChange={({ currentTarget }) => void change({ value: currentTarget.value })}
      >
        {optionElements(options)}
      </select>
    </label>
  );
}

/** The upper boxes have the first column if they lead the sheet and are about half of it. */
function firstColumnLength(boxes: AnalysisBox[]): number {
  const upper = boxes.findIndex((box) => !box.upper);
  const half = boxes.length / 2;
  return upper > 0 && Math.abs(upper - half) < 2 ? upper : Math.ceil(half);
}

export function SheetEditor({ state, channel }: AnalysisProps) {
  const { t } = useWords();
  const cell = ({ box, label, points, possible }: AnalysisBox) => (
    <SheetSelect
      key={box}
      label={label}
      value={String(points ?? "")}
      options={[{ name: "", label: t("open") }, ...optionsOf(possible)]}
      onChange={(value) => channel.ask({ type: "set_box", box, points: value ? +value : null })}
    />
  );
  const pressing = (isAllowed: boolean, action: AnalysisAction) =>
    guarded(isAllowed, () => void channel.ask(action));
  const isStarted = state.bonuses > 0 || state.boxes.some(({ points }) => points !== null);
  const cut = firstColumnLength(state.boxes);
  return (
    <section class="paper-card" aria-label={t("The sheet")}>
      {state.rules && <small>{state.rules}</small>}
      <div class="cells">
        <div>
          {state.boxes.slice(0, cut).map(cell)}
          {state.has_jokers && (
            <SheetSelect
              label={t("Yahtzee bonuses")}
              value={String(state.bonuses)}
              options={optionsOf(upTo(state.most_bonuses))}
              onChange={(count) => channel.ask({ type: "set_bonuses", count: +count })}
            />
          )}
        </div>
        <div>{state.boxes.slice(cut).map(cell)}</div>
      </div>
      <p>{state.totals}</p>
      <div class="game-options">
        <SheetSelect
          label={t("Game")}
          value={state.layout}
          options={state.layouts}
          onChange={(name) => channel.ask({ type: "set_layout", name })}
        />
        {state.has_jokers && (
          <SheetSelect
            label={t("Joker rule")}
            value={state.joker}
            options={state.jokers}
            onChange={(rule) => channel.ask({ type: "set_joker", rule })}
          />
        )}
        {state.rivals ? (
          <p class="rivals">
            {state.rivals}
            <button class="plain" {...pressing(true, { type: "leave_out_rivals" })}>
              {t("Leave them out")}
            </button>
          </p>
        ) : (
          <TargetField {...{ state, channel }} />
        )}
      </div>
      {state.target_note && <small>{state.target_note}</small>}
      <div class="items">
        <button class="plain" {...pressing(state.can_undo, { type: "take_back" })}>
          {t("Undo")}
        </button>
        <button class="plain" {...pressing(isStarted, { type: "clear_sheet" })}>
          {t("Clear the sheet")}
        </button>
      </div>
    </section>
  );
}

/** The total to beat. The text is sent on Enter or blur, and stays if Python refuses it. */
function TargetField({ state, channel }: AnalysisProps) {
  const { t } = useWords();
  const [typed, setTyped] = useState<string | null>(null);
  const send = async (text: string) => {
    const reply = await channel.ask({ type: "set_target", text });
    if (reply && !reply.error) setTyped((latest) => (latest === text ? null : latest));
  };
  return (
    <label>
      <span>{t("Total to beat")}</span>
      <input
        inputMode="numeric"
        enterKeyHint="done"
        autocomplete="off"
        placeholder={t("none")}
        value={typed ?? state.target ?? ""}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => void send(currentTarget.value)}
      />
    </label>
  );
}
