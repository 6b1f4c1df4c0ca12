/** The button that brings back the question, option or card that was removed last. */

import { useWords } from "../../components/hooks";

interface Props {
  label: string;
  /** The text of the item that would be restored. A damaged draft may hold anything here. */
  text?: unknown;
  /** How many items have been removed. */
  count: number;
  onClick: () => void;
}

export function RestoreButton({ label, text, count, onClick }: Props) {
  const { plural } = useWords();
  return (
    <button class="plain bring-back" data-main onClick={onClick}>
      {label} {typeof text === "string" && text && <small dir="auto">{text}</small>}{" "}
      {count > 1 && (
        <small>
          {plural(
            "{count} more can be brought back.",
            "{count} more can be brought back.",
            count - 1,
          )}
        </small>
      )}
    </button>
  );
}
