import { useLayoutEffect, useRef } from "preact/hooks";
import type { HintState } from "../runtime/generated";
import { useWords } from "../components/words";

/** Below the board, so that it covers neither the dice nor the box that it points to. */
export function HintCard({ hint }: { hint: HintState }) {
  const { t } = useWords();
  const card = useRef<HTMLDivElement>(null);
  // Only for the view in which it was asked for.
  useLayoutEffect(() => {
    const root = card.current?.getRootNode() as ShadowRoot | undefined;
    if (root?.activeElement) card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="hint" ref={card}>
      <p>
        <b>{hint.title}.</b> {hint.why}
      </p>
      {hint.others.length > 0 && (
        <ul aria-label={t("The next best, and what each costs")}>
          {hint.others.map(({ move, cost }) => (
            <li>
              {move} <b>−{cost}</b>
            </li>
          ))}
        </ul>
      )}
      <small>{hint.reach}</small>
    </div>
  );
}
