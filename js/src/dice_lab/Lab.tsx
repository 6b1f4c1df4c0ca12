import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  DICE_ACTIONS,
  type DiceAnswer,
  type DiceAction,
  type DiceTraits,
} from "../runtime/generated";
import type { Model } from "../runtime/model";
import { Channel } from "../runtime/channel";
import { saveAs } from "../components/files";
import { useTraits } from "../components/hooks";
import { onTableKey } from "../components/keys";
import { Face } from "../components/Face";
import { Notice } from "../components/Notice";
import { translator } from "../components/translator";
import { WordsContext } from "../components/words";
import { Bars, Numbers } from "./Tally";

type LabChannel = Channel<DiceTraits, DiceAction, DiceAnswer>;

export const openLab = (model: Model): LabChannel =>
  new Channel<DiceTraits, DiceAction, DiceAnswer>(model, ["_state", "_words"], DICE_ACTIONS);

/** Dice to roll many times, over the tally of what came up. */
export function Lab({ channel, banner }: { channel: LabChannel; banner?: ComponentChild }) {
  const { _state: lab, _words } = useTraits(channel);
  const words = translator(_words);
  const { t, grouped, language } = words;
  const { title, sides, values, held, thrown, rolls, note } = lab;
  const [showsNumbers, showNumbers] = useState(false);
  // Only a roll sets a die tumbling: not its release, nor the first drawing.
  const seen = useRef({ thrown, tumbles: held.map(() => 0) });
  if (seen.current.thrown !== thrown) {
    const tumbles = seen.current.tumbles.map((count, place) => (held[place] ? count : count + 1));
    seen.current = { thrown, tumbles };
  }
  const canRoll = held.includes(false);
  const pressing = (isAllowed: boolean, action: DiceAction) => ({
    "aria-disabled": !isAllowed,
    onClick: () => isAllowed && void channel.ask(action),
  });
  const download = async () => {
    const file = (await channel.ask({ type: "download" }))?.file;
    if (file) saveAs("dice", "csv", file);
  };
  return (
    <WordsContext.Provider value={words}>
      <div class="table" lang={language} role="group" aria-label={title}>
        <div class="game quiz lab" tabIndex={-1} onKeyDown={onTableKey}>
          <b class="task">{title}</b>
          <div class="dice" data-many={values.length > 5}>
            {values.map((face, place) => {
              const [number, tumble] = [place + 1, seen.current.tumbles[place]];
              return (
                <button
                  class="die"
                  aria-label={
                    face
                      ? t("Die {number}: {face}", { number, face })
                      : t("Die {number}: not rolled", { number })
                  }
                  aria-pressed={held[place]}
                  aria-keyshortcuts={String(number % 10)}
                  {...pressing(face > 0, { type: "hold", place })}
                >
                  {sides > 6 && face ? (
                    <b class="face" data-tumble={tumble ? tumble % 2 : undefined}>
                      {face}
                    </b>
                  ) : (
                    <Face face={face} tumble={tumble} />
                  )}
                  <span class="tag" data-text={held[place] ? t("Held") : ""} />
                </button>
              );
            })}
          </div>
          <p aria-live="polite">{lab.prompt}</p>
          <div class="actions">
            <button
              class="primary"
              aria-keyshortcuts="r"
              {...pressing(canRoll, { type: "roll", times: 1 })}
            >
              {t("Roll")}
            </button>
            {[10, 100, 10_000].map((times) => (
              <button
                class="plain"
                aria-label={t("Roll {times} times", { times: grouped(times) })}
                {...pressing(canRoll, { type: "roll", times })}
              >
                ×{grouped(times)}
              </button>
            ))}
          </div>
          {banner || <Notice channel={channel} />}
          <div class="tally">
            {showsNumbers ? <Numbers lab={lab} /> : <Bars lab={lab} />}
            <p aria-live="polite">{lab.progress}</p>
            {note && <small>{note}</small>}
            <div>
              <button class="plain" onClick={() => showNumbers(!showsNumbers)}>
                {showsNumbers ? t("Show chart") : t("Show numbers")}
              </button>
              <button class="plain" onClick={() => void download()}>
                {t("Save CSV")}
              </button>
              <button class="plain" {...pressing(rolls > 0, { type: "clear" })}>
                {t("Clear")}
              </button>
            </div>
          </div>
        </div>
      </div>
    </WordsContext.Provider>
  );
}
