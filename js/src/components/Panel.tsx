/** What is laid over a table to get the player's attention: dialogs and error notices. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useWords } from "./hooks";

interface PanelProps {
  title: string;
  children?: ComponentChildren;
  /** Notices and buttons, which stay in view while the rest of the panel scrolls. */
  footer?: ComponentChildren;
  /** The label of the button that closes the panel. The default is "Close". */
  closing?: string;
  /** Without this, the panel has no button to close it. */
  onClose?: () => void;
}

/** A dialog, drawn as a sheet of paper over the table. */
export function Panel({ title, children, footer, closing, onClose }: PanelProps) {
  const { t } = useWords();
  return (
    <div
      class="panel"
      role="dialog"
      aria-label={title}
      onKeyDown={({ key }) => key === "Escape" && onClose?.()}
    >
      <h2>{title}</h2>
      {children}
      <div class="footer">
        {footer}
        {onClose && (
          <button class="plain" data-once onClick={onClose}>
            {closing ?? t("Close")}
          </button>
        )}
      </div>
    </div>
  );
}

/** Whether the page is an exported notebook, which draws its widgets with no Python behind them. */
const isExportedNotebook = () =>
  !!document.querySelector('[type="application/vnd.jupyter.widget-state+json"]');

interface NoticeProps {
  channel: { waiting: boolean; error: string };
  /** A problem that the controller's state reports, such as a bot that failed. */
  fault?: string;
  /** Given if trying again may fix the fault. */
  onRetry?: () => void;
}

/** Shows Python's last error, or says that Python hasn't answered. */
export function Notice({ channel, fault, onRetry }: NoticeProps) {
  const { t } = useWords();
  const isExported = useMemo(isExportedNotebook, []);
  const text = isExported
    ? t("This is a saved copy, and isn't live. Run the notebook to play.")
    : channel.waiting
      ? t(
          "Waiting for Python. It may be busy with a cell. If the kernel was stopped or restarted, run this cell again.",
        )
      : channel.error || fault;
  if (onRetry && !isExported && !channel.waiting) {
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

/** An error under a form. The alert is always in the page, so that screen readers announce new text. */
export function Problem({ text }: { text?: string }) {
  return <div role="alert">{text && <p class="notice">{text}</p>}</div>;
}
