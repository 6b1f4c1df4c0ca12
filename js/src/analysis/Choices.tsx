import { useRef } from "preact/hooks";
import { useWords } from "../components/words";
import type { BoardProps } from "./props";

export function Choices({ state, channel }: BoardProps) {
  const { t } = useWords();
  const { choices, choice_count: count } = state;
  const isCut = choices.length < count;
  const list = useRef<HTMLOListElement>(null);
  const showAll = async () => {
    await channel.ask({ type: "rank", shows_all: true });
    // The button goes, so the focus reads on from the first new choice.
    requestAnimationFrame(() => list.current?.querySelectorAll("li")[choices.length]?.focus());
  };
  return (
    <section class="leaf ranking" tabIndex={-1} aria-label={t("The choices, best first")}>
      <h3>{t("The choices, best first")}</h3>
      <ol class="ranked" ref={list}>
        {choices.map(({ move, is_best, cost, outlook, why }) => (
          <li tabIndex={-1}>
            <b>{move}</b>
            <b data-best={is_best}>{cost}</b>
            <small>
              {outlook} {why}
            </small>
          </li>
        ))}
      </ol>
      {isCut && (
        <button class="plain" onClick={() => void showAll()}>
          {t("Show all {count} choices", { count })}
        </button>
      )}
      <small>{state.note}</small>
    </section>
  );
}
