import { Copyable } from "../../components/Copyable";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { factsOf } from "../boards";
import type { PanelProps } from "./props";

export function Result({ traits, onClose }: PanelProps) {
  const { t } = useWords();
  return (
    <Panel title={t("Your result")} onClose={onClose}>
      <Copyable label={t("Result")} text={factsOf(traits._state.board).result ?? ""} rows={4} />
      <small>
        {t("A square for each box: green is made or at par, yellow is under par, black is 0.")}
      </small>
    </Panel>
  );
}
