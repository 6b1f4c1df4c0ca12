import { useEffect, useState } from "preact/hooks";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import type { PanelProps } from "./props";

/** The rules of the game that is on the table, with its house rules. */
export function HowToPlay({ session, notice, onClose }: PanelProps) {
  const { t } = useWords();
  const [rules, setRules] = useState<string[]>([]);
  useEffect(() => {
    void session.ask({ type: "rules" }).then((reply) => setRules(reply?.rules ?? []));
  }, [session]);
  return (
    <Panel title={t("How to play")} footer={notice} onClose={onClose}>
      <div class="rules" tabIndex={0}>
        {rules.map((rule) => (
          <p>{rule}</p>
        ))}
      </div>
    </Panel>
  );
}
