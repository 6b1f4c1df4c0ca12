import { useSource } from "../../components/hooks";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { preferences, type Choices } from "../preferences";
import type { PanelProps } from "./props";

export function Settings({ onClose }: PanelProps) {
  const { t } = useWords();
  const chosen = useSource(preferences);
  const { ownsDevice } = preferences;
  const tick = (name: keyof Choices, label: string) => (
    <label class="option">
      <input
        type="checkbox"
        checked={chosen[name]}
        onChange={() => preferences.set(name, !chosen[name])}
      />
      {label}
    </label>
  );
  return (
    <Panel title={t("Settings")} onClose={onClose}>
      <div class="options">
        {tick("sorted", t("Sort the dice"))}
        {tick("fastBots", t("Bots play fast"))}
        {ownsDevice && tick("sound", t("Sound"))}
        {ownsDevice && "vibrate" in navigator && tick("vibration", t("Vibration"))}
        {ownsDevice && "wakeLock" in navigator && tick("awake", t("Keep the screen on in a game"))}
      </div>
      <small>{t("This browser remembers them. To reorder the players, choose New game.")}</small>
    </Panel>
  );
}
