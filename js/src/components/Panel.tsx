/** Dialogs, the sections in them, and error notices. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "./controls";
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
  /** Focuses the title, for a panel that replaces the button that opened it. */
  takesFocus?: boolean;
}

const FOCUSED = { tabIndex: -1, ref: (title: HTMLElement | null) => title?.focus() };

/** A dialog, drawn as a sheet of paper over the table. */
export function Panel({ title, children, footer, closing, onClose, takesFocus }: PanelProps) {
  const { t } = useWords();
  return (
    <div
      class="panel"
      role="dialog"
      aria-label={title}
      data-closes={!!onClose}
      onKeyDown={({ key }) => key === "Escape" && onClose?.()}
    >
      <h2 {...(takesFocus && FOCUSED)}>{title}</h2>
      {children}
      <div class="footer">
        {footer}
        {onClose && <Button label={closing ?? t("Close")} onClick={onClose} />}
      </div>
    </div>
  );
}

/** Whether the page is an exported notebook, which draws its widgets with no Python behind them. */
const isExportedNotebook = () =>
  !!document.querySelector('[type="application/vnd.jupyter.widget-state+json"]');

interface NoticeProps {
  channel: { waiting: boolean; error: string; solved?: number; stopSolving?: () => void };
  /** A problem that the controller's state reports, such as a bot that failed. */
  fault?: string;
  /** Given if trying again may fix the fault. */
  onRetry?: () => void;
}

/** Shows Python's last error, or that Python hasn't answered, or how far the coach has got. */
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
    return <Failed text={fault} action={t("Retry")} onClick={onRetry} />;
  }
  if (!text && channel.solved !== undefined) {
    const label = t("The coach is working out these rules…");
    return (
      <div class="notice calm failed">
        <span role="status">{label}</span>
        <Button label={t("Stop")} onClick={() => channel.stopSolving?.()} />
        <span
          class="meter"
          role="progressbar"
          aria-label={label}
          aria-valuenow={Math.floor(100 * channel.solved)}
          style={{ "--share": channel.solved }}
        />
      </div>
    );
  }
  return <Alert text={text} />;
}

/** An error that screen readers announce as it appears. Without text, draws nothing. */
export function Alert({ text }: { text?: string | false }) {
  return text ? (
    <p class="notice" role="alert">
      {text}
    </p>
  ) : null;
}

/** An error beside a button that deals with it. */
export function Failed(props: { text?: string; action: string; onClick: () => void }) {
  return (
    <div class="notice failed" role="alert">
      <span>{props.text}</span>
      <Button label={props.action} onClick={props.onClick} />
    </div>
  );
}

/** An error under a form. Its alert is always in the page, so that new text is announced. */
export function Problem({ text }: { text?: string }) {
  return <div role="alert">{text && <p class="notice">{text}</p>}</div>;
}

/** A titled part of a panel or a page. */
export function Section(props: { title: string; class?: string; children: ComponentChildren }) {
  return (
    <section class={props.class} aria-label={props.title}>
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}
