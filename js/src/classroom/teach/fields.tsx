/** Labelled form controls. */

import type { Named } from "../../runtime/generated";

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** With `rows`, it takes line breaks, and grows to show them. */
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

export function Pick({ label, value, among, onChange }: Props<string> & { among: Named[] }) {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {among.map(({ name, label }) => (
          <option value={name}>{label}</option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ label, value, onChange }: Props<boolean>) {
  return (
    <label class="option">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export const numbers = (all: number[]): Named[] =>
  all.map((number) => ({ name: String(number), label: String(number) }));

export function Problem({ text }: { text?: string }) {
  return <div role="alert">{text && <p class="notice">{text}</p>}</div>;
}
