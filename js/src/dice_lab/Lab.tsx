/** The dice lab: dice to roll many times, and a tally of the results beside the exact chances. */

import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { guarded } from "../components/controls";
import { dieLabel, Face } from "../components/dice";
import { saveAs } from "../components/files";
import { useTraits, useWords } from "../components/hooks";
import { Felt } from "../components/Felt";
import { Notice } from "../components/Panel";
import { translator } from "../components/translator";
import { Channel, type Model } from "../runtime/channel";
import {
  DICE_ACTIONS,
  type DiceAction,
  type DiceAnswer,
  type DiceState,
  type DiceTraits,
} from "../runtime/generated";

type LabChannel = Channel<DiceTraits, DiceAction, DiceAnswer>;

export const openLab = (model: Model): LabChannel =>
  new Channel<DiceTraits, DiceAction, DiceAnswer>(model, ["_state", "_words"], DICE_ACTIONS);

export function Lab({ channel, banner }: { channel: LabChannel; banner?: ComponentChild }) {
  const { _state: lab, _words } = useTraits(channel);
  const words = translator(_words);
  const { t, grouped } = words;
  const { title, sides, values, held, thrown, rolls, note } = lab;
  const [showsNumbers, showNumbers] = useState(false);
  // Counts each die's rolls, so that a die tumbles when it is rolled, but not when it is released
  // or first drawn.
  const lastRoll = useRef({ thrown, tumbles: held.map(() => 0) });
  if (lastRoll.current.thrown !== thrown) {
    const before = lastRoll.current.tumbles;
    const tumbles = held.map((isHeld, place) => (before[place] ?? 0) + (isHeld ? 0 : 1));
    lastRoll.current = { thrown, tumbles };
  }
  const canRoll = held.includes(false);
  const pressing = (isAllowed: boolean, action: DiceAction) =>
    guarded(isAllowed, () => void channel.ask(action));
  const saveCsv = async () => {
    const file = (await channel.ask({ type: "download" }))?.file;
    if (file) saveAs("dice", "csv", file);
  };
  return (
    <Felt class="game quiz lab" label={title} words={words}>
      <b class="task">{title}</b>
      <div class="dice" data-many={values.length > 5}>
        {values.map((face, place) => {
          const [number, tumble] = [place + 1, lastRoll.current.tumbles[place]];
          return (
            <button
              class="die"
              aria-label={dieLabel(words, place, face)}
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
      {lab.has_chart && (
        <div class="paper-card tally">
          {showsNumbers ? <TallyTable lab={lab} /> : <TallyChart lab={lab} />}
          <p aria-live="polite">{lab.progress}</p>
          {note && <small>{note}</small>}
          <div>
            <button class="plain" onClick={() => showNumbers(!showsNumbers)}>
              {showsNumbers ? t("Show chart") : t("Show numbers")}
            </button>
            <button class="plain" onClick={() => void saveCsv()}>
              {t("Save CSV")}
            </button>
            <button class="plain" {...pressing(rolls > 0, { type: "clear" })}>
              {t("Clear")}
            </button>
          </div>
        </div>
      )}
    </Felt>
  );
}

function TallyChart({ lab: { bars, top, levels, measure } }: { lab: DiceState }) {
  const { t } = useWords();
  const height = (share: number) => ({ height: `${(100 * share) / top}%` });
  return (
    <div
      class="plot"
      role="img"
      aria-label={t("A chart of the tally. Show numbers gives it as a table.")}
    >
      <p class="key">
        <span>{t("Share of your rolls")}</span>
        {bars[0]?.exact !== null && <span>{t("Exact chance")}</span>}
      </p>
      <p class="levels">
        {levels.map((level) => (
          <span>{level}</span>
        ))}
      </p>
      <p class="bars">
        {bars.map(({ outcome, is_tick, share, exact }) => (
          <span data-text={is_tick ? outcome : ""}>
            <b style={height(share)} />
            {exact !== null && <i style={height(exact)} />}
          </span>
        ))}
      </p>
      <p class="axis">{measure}</p>
    </div>
  );
}

function TallyTable({ lab: { bars, measure, title } }: { lab: DiceState }) {
  const { t, grouped } = useWords();
  return (
    // The arrow keys scroll this section, so they must not reach the handler that moves the focus.
    <section
      tabIndex={0}
      aria-label={title}
      onKeyDown={(event) => event.key.startsWith("Arrow") && event.stopPropagation()}
    >
      <table>
        <thead>
          <tr>
            {[measure, t("Rolls"), t("Share of your rolls"), t("Exact chance")].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bars.map((bar) => (
            <tr>
              <th scope="row">{bar.outcome}</th>
              <td>{grouped(bar.count)}</td>
              <td>{bar.share_text}</td>
              <td>{bar.exact_text}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
