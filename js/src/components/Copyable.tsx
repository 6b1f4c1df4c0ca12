import { useRef, useState } from "preact/hooks";
import { useWords } from "./words";

/** Text with a Copy button. Where the clipboard is barred, as in many frames, it is selected. */
export function Copyable({ label, text, rows }: { label: string; text: string; rows: number }) {
  const { t } = useWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: "", words: "" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: t("Copied") });
    } catch {
      field.current?.select();
      setOutcome({ text, words: t("Selected: now copy it") });
    }
  };
  return (
    <div class="copyable">
      <label>
        {label}
        <textarea ref={field} readOnly rows={rows} value={text} />
      </label>
      <button
        class="plain"
        data-main
        aria-label={t("Copy: {label}", { label })}
        onClick={() => void copy()}
      >
        {t("Copy")}
      </button>
      <small aria-live="polite">{outcome.text === text && outcome.words}</small>
    </div>
  );
}
