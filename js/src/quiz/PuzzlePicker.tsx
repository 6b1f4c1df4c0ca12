/** The menus for a puzzle's topic and level, which only the play page shows. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../components/hooks";
import type { PickerState, QuizState } from "../runtime/generated";
import type { QuizChannel } from "./channel";
import css from "./picker.css";
import { QuizTools } from "./Quiz";

const draw = (channel: QuizChannel, { picker, exercise }: QuizState) =>
  picker && <Picker {...{ channel, picker }} isOver={!exercise} />;

/** Adds the menus to any puzzles inside it, unless their link fixes the topic and level. */
export function WithPicker({ children }: { children: ComponentChildren }) {
  return <QuizTools.Provider value={draw}>{children}</QuizTools.Provider>;
}

interface Props {
  channel: QuizChannel;
  picker: PickerState;
  isOver: boolean;
}

function Picker({ channel, picker, isOver }: Props) {
  const { t } = useWords();
  // Finding a puzzle takes a while, and the arrow keys may change the choice meanwhile. Only the
  // latest choice is sent next.
  const [wanted, setWanted] = useState<{ topic: string; level: string } | null>(null);
  const [isBusy, setBusy] = useState(false);
  useEffect(() => {
    if (!wanted || isBusy) return;
    setBusy(true);
    void channel.ask({ type: "pick", ...wanted }).then(() => {
      setWanted((latest) => (latest === wanted ? null : latest));
      setBusy(false);
    });
  }, [channel, wanted, isBusy]);
  const { topic, level } = wanted ?? picker;
  const chosen = { topic, level };
  const choice = (name: keyof typeof chosen, label: string, options: Record<string, string>) => (
    <label>
      {label}
      <select
        value={chosen[name]}
        onChange={({ currentTarget }) => setWanted({ ...chosen, [name]: currentTarget.value })}
        // Otherwise the table would use the arrow keys to move the focus.
        onKeyDown={(event) => event.stopPropagation()}
      >
        {Object.entries(options).map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="picker" aria-busy={isBusy}>
      <style>{css}</style>
      {!isOver && choice("topic", t("Topic"), picker.topics)}
      {!isOver && choice("level", t("Level"), picker.levels)}
      {isOver && <p>{t("Your longest streak: {count}", { count: picker.best })}</p>}
    </div>
  );
}
