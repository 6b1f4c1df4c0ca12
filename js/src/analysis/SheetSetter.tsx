import { useState } from "preact/hooks";
import type { AnalysisBox, AnalysisAction } from "../runtime/generated";
import { useWords } from "../components/words";
import { upTo, type BoardProps } from "./props";
import { TargetField } from "./TargetField";

interface CellProps {
  label: string;
  value: string;
  /** Each option's value and its words. */
  options: [string, string][];
  onChange: (value: string) => Promise<unknown>;
}

/** What was picked stays in sight until Python has answered. */
function Cell({ label, value, options, onChange }: CellProps) {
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
        {options.map(([name, words]) => (
          <option value={name}>{words}</option>
        ))}
      </select>
    </label>
  );
}

const numbered = (all: number[]) => all.map((one): [string, string] => [`${one}`, `${one}`]);

export function SheetSetter({ state, channel }: BoardProps) {
  const { t } = useWords();
  const cell = ({ box, label, points, possible }: AnalysisBox) => (
    <Cell
      key={box}
      label={label}
      value={String(points ?? "")}
      options={[["", t("open")], ...numbered(possible)]}
      onChange={(value) => channel.ask({ type: "set_box", box, points: value ? +value : null })}
    />
  );
  const pressing = (isAllowed: boolean, action: AnalysisAction) => ({
    "aria-disabled": !isAllowed,
    onClick: () => isAllowed && void channel.ask(action),
  });
  const isBegun = state.bonuses > 0 || state.boxes.some(({ points }) => points !== null);
  return (
    <section class="leaf" aria-label={t("The sheet")}>
      <div class="cells">
        <div>
          {state.boxes.filter(({ upper }) => upper).map(cell)}
          {state.has_jokers && (
            <Cell
              label={t("Yahtzee bonuses")}
              value={String(state.bonuses)}
              options={numbered(upTo(state.most_bonuses))}
              onChange={(count) => channel.ask({ type: "set_bonuses", count: +count })}
            />
          )}
        </div>
        <div>{state.boxes.filter(({ upper }) => !upper).map(cell)}</div>
      </div>
      <p>{state.totals}</p>
      <div class="terms">
        <Cell
          label={t("Game")}
          value={state.layout}
          options={state.layouts.map(({ name, label }) => [name, label])}
          onChange={(name) => channel.ask({ type: "set_layout", name })}
        />
        {state.has_jokers && (
          <>
            <Cell
              label={t("Joker rule")}
              value={state.joker}
              options={state.jokers.map(({ name, label }) => [name, label])}
              onChange={(rule) => channel.ask({ type: "set_joker", rule })}
            />
            <TargetField {...{ state, channel }} />
          </>
        )}
      </div>
      <div class="items">
        <button class="plain" {...pressing(state.can_undo, { type: "take_back" })}>
          {t("Undo")}
        </button>
        <button class="plain" {...pressing(isBegun, { type: "clear_sheet" })}>
          {t("Clear the sheet")}
        </button>
      </div>
    </section>
  );
}
