import { useWords } from "../../../components/words";

interface Props {
  label: string;
  /** The words of what would come back. */
  text?: unknown;
  /** How many have been removed. */
  count: number;
  onClick: () => void;
}

/** Undoes a list's latest removal. */
export function BringBack({ label, text, count, onClick }: Props) {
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
