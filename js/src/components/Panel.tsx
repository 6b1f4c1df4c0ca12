import type { ComponentChildren } from "preact";
import { useWords } from "./words";

interface Props {
  title: string;
  children: ComponentChildren;
  /** The notice and the buttons, which stay in sight while the rest scrolls. */
  footer?: ComponentChildren;
  closing?: string;
  /** Left out if the panel must be filled in. */
  onClose?: () => void;
}

/** A sheet of paper laid over the table. */
export function Panel({ title, children, footer, closing, onClose }: Props) {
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
