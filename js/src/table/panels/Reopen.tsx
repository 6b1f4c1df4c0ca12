import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import type { PanelProps } from "./props";

/** Asks before Undo takes a result away. */
export function Reopen({ session, onClose }: PanelProps) {
  const { t } = useWords();
  const undo = () => {
    onClose();
    void session.ask({ type: "undo" });
  };
  const footer = (
    <button class="plain danger" data-once onClick={undo}>
      {t("Undo the last move")}
    </button>
  );
  return (
    <Panel title={t("This game is over")} {...{ footer, onClose }} closing={t("Keep the result")}>
      <p>{t("Undo reopens it. It then has no result, until it is finished again.")}</p>
    </Panel>
  );
}
