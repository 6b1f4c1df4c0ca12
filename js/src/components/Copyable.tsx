import { useRef, useState } from "preact/hooks";

/** Text with a Copy button. Where the clipboard is barred, as in many frames, it is selected. */
export function Copyable({ label, text, rows }: { label: string; text: string; rows: number }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: "", words: "" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: "Copied" });
    } catch {
      field.current?.select();
      setOutcome({ text, words: "Selected: now copy it" });
    }
  };
  return (
    <div class="copyable">
      <label>
        {label}
        <textarea ref={field} readOnly rows={rows} value={text} />
      </label>
      <button class="plain" data-main aria-label={`Copy: ${label}`} onClick={() => void copy()}>
        Copy
      </button>
      <small aria-live="polite">{outcome.text === text && outcome.words}</small>
    </div>
  );
}
