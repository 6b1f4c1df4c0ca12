import { useState } from "preact/hooks";
import { Face, FACES } from "../components/Face";
import { useWords } from "../components/words";
import { upTo, type BoardProps } from "./props";

/** A number goes to the ringed die, and the ring moves on, so five taps set a roll. */
export function DiceSetter({ state, channel }: BoardProps) {
  const { t } = useWords();
  const [chosen, choose] = useState(0);
  const set = (face: number) => {
    void channel.ask({ type: "set_die", place: chosen, face });
    choose((chosen + 1) % state.dice.length);
  };
  return (
    <>
      <div class="hand" role="group" aria-label={t("The dice")}>
        {state.dice.map((face, place) => (
          <button
            aria-label={t("Die {number}: {face}", { number: place + 1, face })}
            aria-current={place === chosen}
            onClick={() => choose(place)}
          >
            <Face face={face} />
          </button>
        ))}
      </div>
      <div class="setting">
        <span aria-hidden="true">{t("Set die {number}", { number: chosen + 1 })}</span>
        {FACES.map((face) => (
          <button
            class="plain"
            aria-label={t("Set die {number} to {face}", { number: chosen + 1, face })}
            aria-keyshortcuts={String(face)}
            onClick={() => set(face)}
          >
            {face}
          </button>
        ))}
      </div>
      <div class="setting" role="group" aria-label={t("Rolls left")}>
        <span aria-hidden="true">{t("Rolls left")}</span>
        {upTo(state.most_rolls_left).map((count) => (
          <button
            class="plain"
            aria-pressed={count === state.rolls_left}
            onClick={() => void channel.ask({ type: "set_rolls_left", count })}
          >
            {count}
          </button>
        ))}
      </div>
    </>
  );
}
