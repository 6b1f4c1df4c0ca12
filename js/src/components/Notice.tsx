import { useMemo } from "preact/hooks";
import { useWords } from "./words";

/** A notebook exported with its widgets' state draws them with no Python behind. */
const isExport = () =>
  !!document.querySelector('[type="application/vnd.jupyter.widget-state+json"]');

interface Props {
  channel: { waiting: boolean; error: string };
  fault?: string;
  /** If trying again may mend the fault. */
  onRetry?: () => void;
}

/** A refusal, or word that Python hasn't answered. */
export function Notice({ channel, fault, onRetry }: Props) {
  const { t } = useWords();
  const isDead = useMemo(isExport, []);
  const text = isDead
    ? t("This is a saved copy, and isn't live. Run the notebook to play.")
    : channel.waiting
      ? t(
          "Waiting for Python. It may be busy with a cell. If the kernel was stopped or restarted, run this cell again.",
        )
      : channel.error || fault;
  if (onRetry && !isDead && !channel.waiting) {
    return (
      <div class="notice failed" role="alert">
        <span>{fault}</span>
        <button class="plain" data-once onClick={onRetry}>
          {t("Retry")}
        </button>
      </div>
    );
  }
  return text ? (
    <p class="notice" role="alert">
      {text}
    </p>
  ) : null;
}
