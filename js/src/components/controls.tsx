/** Labelled form controls and buttons. */

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Named } from "../runtime/generated";
import { useWords } from "./hooks";

interface ButtonProps extends ButtonHTMLAttributes {
  label: string;
  /** Draws the button large and gold. */
  isPrimary?: boolean;
  /** The button takes the focus when a redraw removes the control that had it. */
  isMain?: boolean;
}

/** A button for an action that must not run twice: a double click on it counts once. */
export function Button({ label, isPrimary, isMain, ...attributes }: ButtonProps) {
  return (
    <button
      class={isPrimary ? "primary" : "plain"}
      data-once
      data-main={isMain ? "" : undefined}
      {...attributes}
    >
      {label}
    </button>
  );
}

export interface ControlProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type Props<Value> = ControlProps<Value> & { label: string };

/** With `rows`, the field accepts line breaks, and grows to show every line. */
export function TextField(props: Props<string> & { note?: string; rows?: number }) {
  const { label, value, note, rows, onChange } = props;
  const shared = {
    value,
    dir: "auto" as const,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="entry">
      <label>
        {label}
        {rows ? (
          <textarea rows={Math.max(rows, value.split("\n").length)} {...shared} />
        ) : (
          <input autocomplete="off" {...shared} />
        )}
      </label>
      {note && <small>{note}</small>}
    </div>
  );
}

export const optionElements = (options: Named[]) =>
  options.map(({ name, label }) => <option value={name}>{label}</option>);

export function Select({ label, value, options, onChange }: Props<string> & { options: Named[] }) {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {optionElements(options)}
      </select>
    </label>
  );
}

export function Checkbox({ label, value, onChange }: Props<boolean>) {
  return (
    <label class="option">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

/** Options that are their own labels. */
export const optionsOf = (all: (string | number)[]): Named[] =>
  all.map((value) => ({ name: String(value), label: String(value) }));

/** Adds `item` to a list of ticked items, or removes it if it is there. */
export const toggled = <Item,>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** Props for a button that may be disabled. The `disabled` attribute would drop the focus. */
export const guarded = (isEnabled: boolean, onClick: () => void) => ({
  "aria-disabled": !isEnabled,
  onClick: () => isEnabled && onClick(),
});

/** Copies the text in `field`. If the browser allows no copying, the text is left selected. */
export function useCopying(text: string) {
  const { t } = useWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: "", words: "" });
  const copyWith = async (button: HTMLElement) => {
    field.current?.select();
    try {
      // Only the old command works over plain HTTP and in most frames, and only during the tap.
      // eslint-disable-next-line @typescript-eslint/no-deprecated
      if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
      button.focus();
      setOutcome({ text, words: t("Copied") });
    } catch {
      setOutcome({ text, words: t("Selected: now copy it") });
    }
  };
  const copy = ({ currentTarget }: Event) => void copyWith(currentTarget as HTMLElement);
  return { field, copy, outcome: outcome.text === text && outcome.words };
}

/** Text with a Copy button. */
export function Copyable({ label, text, rows }: { label: string; text: string; rows: number }) {
  const { t } = useWords();
  const { field, copy, outcome } = useCopying(text);
  return (
    <div class="copyable">
      <label>
        {label}
        <textarea ref={field} readOnly rows={rows} value={text} />
      </label>
      <button class="plain" data-main aria-label={t("Copy: {label}", { label })} onClick={copy}>
        {t("Copy")}
      </button>
      <small aria-live="polite">{outcome}</small>
    </div>
  );
}

/** A button that opens the browser's file picker, for a JSON or text file. */
export function FileButton(props: { label: string; onPicked: (file: File) => Promise<unknown> }) {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await props.onPicked(file);
    input.value = ""; // Otherwise picking the same file again would fire no change event.
  };
  return (
    <>
      <Button label={props.label} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept=".json,.txt,application/json"
        hidden
        onChange={(event) => void onChange(event.currentTarget)}
      />
    </>
  );
}

/**
 * The content of a button that shows more than a label, such as notes or other players' cells. A
 * screen reader reads `label` instead, so `label` should include the words that are shown.
 */
export function AccessibleLabel(props: { label: string; children: ComponentChildren }) {
  return (
    <>
      <span class="unseen">{props.label}</span>
      <span class="seen" aria-hidden="true">
        {props.children}
      </span>
    </>
  );
}
