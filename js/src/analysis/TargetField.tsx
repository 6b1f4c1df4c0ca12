import { useState } from "preact/hooks";
import { useWords } from "../components/words";
import type { BoardProps } from "./props";

/** What is typed is sent once it is entered, and stays in sight if it is refused. */
export function TargetField({ state, channel }: BoardProps) {
  const { t } = useWords();
  const [typed, type] = useState<string | null>(null);
  const send = async (text: string) => {
    const reply = await channel.ask({ type: "set_target", text });
    if (reply && !reply.error) type((latest) => (latest === text ? null : latest));
  };
  return (
    <label>
      <span>{t("Total to beat")}</span>
      <input
        inputMode="numeric"
        enterKeyHint="done"
        autocomplete="off"
        placeholder={t("none")}
        value={typed ?? state.target ?? ""}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onChange={({ currentTarget }) => void send(currentTarget.value)}
      />
    </label>
  );
}
