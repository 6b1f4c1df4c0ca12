/**
 * The house-rules editor, for the new-game panel and the teacher's page. It needs no game:
 *
 *     const { rules_form: form, error } = await python.ask({ type: "check_rules", layout });
 *     <HouseRules form={form} value={layout} onChange={setLayout} />
 *
 * Ask again after each change, and go on passing the last `form` until there is a newer one, or
 * when Python refuses. `useRulesForm` does that.
 */

import { useEffect, useRef, useState } from "preact/hooks";
import { optionsOf, Select, type ControlProps } from "../components/controls";
import { useWords } from "../components/hooks";
import type { HouseRules as Changes, RulesForm, Setup, StoredBox } from "../runtime/generated";

/** A named game's name, or changes to one. Undefined is the classic game. */
export type Layout = Setup["layout"];

type Box = string | StoredBox;

export const changesIn = (layout: Layout): Changes =>
  typeof layout === "string" ? { base: layout } : (layout ?? {});

export const baseOf = (layout: Layout): string => changesIn(layout).base ?? "classic";

interface Checked {
  rules_form?: RulesForm;
  error?: string;
}

/**
 * Python's latest description of some rules, and why it refused any newer ones. `ask` is called
 * whenever `request` changes, unless that is false.
 */
export function useRulesForm<Request>(
  request: Request | false,
  ask: (request: Request) => Promise<Checked | null>,
): { form?: RulesForm; error?: string; isCurrent: boolean } {
  const text = JSON.stringify(request);
  const [last, setLast] = useState<Checked & { text?: string }>({});
  useEffect(() => {
    if (request) {
      void ask(request).then((reply) =>
        setLast(({ rules_form }) => ({ rules_form, ...reply, text })),
      );
    }
  }, [text]);
  return { form: last.rules_form, error: last.error, isCurrent: last.text === text && !last.error };
}

const upTo = (last: number) => optionsOf(Array.from({ length: last }, (_, place) => place + 1));
const keyOf = (box: Box) => (typeof box === "string" ? box : ` ${box.name}`);

/** `value` must start from the game that `form` is about. Its custom boxes can be put back. */
export function HouseRules({ form, value, onChange }: ControlProps<Layout> & { form: RulesForm }) {
  const { t } = useWords();
  const { offer } = form;
  const rules = changesIn(value);
  const boxes = rules.boxes ?? offer.choices[0]?.boxes ?? [];
  const keys = boxes.map(keyOf);
  const seen = useRef(new Map<string, StoredBox>()).current;
  for (const box of boxes) if (typeof box !== "string") seen.set(keyOf(box), box);
  const custom = [...seen.values()];
  const all: Box[] = [...offer.boxes.map(({ box }) => box), ...custom];
  const rank = (box: Box) => all.map(keyOf).indexOf(keyOf(box));
  const labelOf = (box: Box) => offer.boxes[rank(box)]?.label ?? (box as StoredBox).name;

  const change = (changes: Changes) => onChange({ ...rules, ...changes });
  /** Only a box that is on the sheet may have points, and a blank field has the usual ones. */
  const setBoxes = (
    chosen: Box[],
    points: Record<string, number | undefined> = { ...rules.points },
  ) => {
    const kept = Object.entries(points).filter(
      ([box, n]) => chosen.includes(box) && n !== undefined,
    );
    change({ boxes: chosen, points: Object.fromEntries(kept) as Changes["points"] });
  };
  const list = useRef<HTMLFieldSetElement>(null);
  /** The button that adds or removes a box disappears, so the list takes the focus. */
  const resize = (chosen: Box[]) => {
    list.current?.focus({ preventScroll: true });
    setBoxes(chosen);
  };
  const add = (box: Box) =>
    resize(boxes.toSpliced(boxes.findLastIndex((other) => rank(other) < rank(box)) + 1, 0, box));
  const pointsField = (
    label: string,
    given: number | undefined,
    usual: number,
    set: (points?: number) => void,
  ) => (
    <input
      aria-label={label}
      inputMode="numeric"
      maxLength={offer.most_digits}
      placeholder={String(usual)}
      value={given ?? ""}
      onInput={({ currentTarget }) => {
        const digits = currentTarget.value.replace(/\D/g, "");
        set(digits ? +digits : undefined);
      }}
    />
  );
  const row = (box: Box, place: number) => {
    const name = { box: labelOf(box) };
    const usual = offer.boxes[rank(box)]?.points;
    const key = keyOf(box);
    const mover = (label: string, sign: string, to: number) => (
      <button
        aria-label={label}
        aria-disabled={!boxes[to]}
        onClick={({ currentTarget }) => {
          if (boxes[to]) setBoxes(boxes.toSpliced(place, 1).toSpliced(to, 0, box));
          setTimeout(() => currentTarget.focus()); // Moving a row drops its focus.
        }}
      >
        {sign}
      </button>
    );
    return (
      <li class="player box-row" key={key}>
        <bdi>{name.box}</bdi>
        {usual &&
          pointsField(t("Points for {box}", name), rules.points?.[key], usual, (points) =>
            setBoxes(boxes, { ...rules.points, [key]: points }),
          )}
        {mover(t("Move {box} up", name), "↑", place - 1)}
        {mover(t("Move {box} down", name), "↓", place + 1)}
        <button
          data-once
          aria-label={t("Remove {box}", name)}
          aria-disabled={boxes.length < 2}
          onClick={() => boxes.length > 1 && resize(boxes.toSpliced(place, 1))}
        >
          ×
        </button>
      </li>
    );
  };
  const select = (label: string, name: "rolls" | "upper_bonus_from", last: number) => (
    <Select
      label={label}
      value={String(rules[name] ?? offer[name])}
      options={upTo(last)}
      onChange={(number) => change({ [name]: +number })}
    />
  );
  const bonus = t("Upper bonus (0 for none)");

  return (
    <div class="options">
      {select(t("Rolls in a turn"), "rolls", offer.most_rolls)}
      <fieldset class="options" ref={list} tabIndex={-1}>
        <legend>{t("Boxes and their points")}</legend>
        <div class="chips">
          {offer.choices.map((choice) => {
            const chosen = [...choice.boxes, ...(choice.takes_custom ? custom : [])];
            return (
              <button
                aria-pressed={chosen.map(keyOf).join() === keys.join()}
                onClick={() => setBoxes(chosen.slice(0, offer.most_boxes))}
              >
                {choice.label}
              </button>
            );
          })}
        </div>
        <ol>{boxes.map(row)}</ol>
        <div class="chips">
          {all
            .filter((box) => boxes.length < offer.most_boxes && !keys.includes(keyOf(box)))
            .map((box) => (
              <button
                key={keyOf(box)}
                data-once
                aria-label={t("Add {box}", { box: labelOf(box) })}
                onClick={() => add(box)}
              >
                <bdi>+ {labelOf(box)}</bdi>
              </button>
            ))}
        </div>
      </fieldset>
      {boxes.some((box) => offer.boxes[rank(box)]?.upper) && (
        <>
          <label class="field">
            {bonus}
            {pointsField(bonus, rules.upper_bonus, offer.upper_bonus, (upper_bonus) =>
              change({ upper_bonus }),
            )}
          </label>
          {(rules.upper_bonus ?? offer.upper_bonus) > 0 &&
            select(t("Upper total that earns it"), "upper_bonus_from", offer.highest_threshold)}
        </>
      )}
      <div role="status">{form.warning && <p class="notice">{form.warning}</p>}</div>
      <RulesName form={form} value={rules} onChange={onChange} />
    </div>
  );
}

export function RulesName({ form, value, onChange }: ControlProps<Changes> & { form: RulesForm }) {
  const { t } = useWords();
  return (
    <label class="field">
      {t("Name of these rules")}
      <input
        value={value.name ?? ""}
        maxLength={form.offer.longest_name}
        dir="auto"
        onInput={({ currentTarget }) => onChange({ ...value, name: currentTarget.value })}
      />
    </label>
  );
}
