import { Copyable } from "../Copyable";
import { Panel, type PanelProps } from "./Panel";

export function Result({ state, onClose }: PanelProps) {
  return (
    <Panel title="Your result" onClose={onClose}>
      <Copyable label="Result" text={state._scene.pad?.challenge?.result ?? ""} rows={4} />
      <small>
        A square for each box: green is made or at par, yellow is under par, black is 0.
      </small>
    </Panel>
  );
}
