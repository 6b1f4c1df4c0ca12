import type { ComponentChild, ComponentChildren } from "preact";
import type { Session } from "../../session";
import type { State } from "../../state";

export type PanelName = "menu" | "new" | "print" | "review" | "result";

/** What a table gives each of its panels. */
export interface PanelProps {
  state: State;
  session: Session;
  notice: ComponentChild;
  onPanel: (panel: PanelName) => void;
  onClose: () => void;
}

interface Props {
  title: string;
  children: ComponentChildren;
  /** The notice and the buttons, which stay in sight while the rest scrolls. */
  footer?: ComponentChildren;
  closing?: string;
  onClose: () => void;
}

/** A sheet of paper laid over the table. */
export function Panel({ title, children, footer, closing = "Close", onClose }: Props) {
  return (
    <div
      class="panel"
      role="dialog"
      aria-label={title}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <h2>{title}</h2>
      {children}
      <div class="footer">
        {footer}
        <button class="plain" data-once onClick={onClose}>
          {closing}
        </button>
      </div>
    </div>
  );
}
