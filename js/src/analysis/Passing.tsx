import { useEffect, useState } from "preact/hooks";
import { Copyable } from "../components/Copyable";
import { useWords } from "../components/words";
import { pageUrl } from "../pages/address";
import type { BoardProps } from "./props";

/** The position as a link, and as an exercise. */
export function Passing({ state, channel }: BoardProps) {
  const { t } = useWords();
  const [isWanted, want] = useState(false);
  const [made, setMade] = useState({ of: "", tail: "" });
  const { tail: position, problem } = state;
  useEffect(() => {
    if (!isWanted || problem) return;
    void channel.ask({ type: "exercise" }).then((reply) => {
      if (reply?.tail) setMade({ of: position, tail: reply.tail });
    });
  }, [channel, isWanted, position, problem]);
  const quiz = isWanted && made.of === position && made.tail;
  return (
    <section class="leaf" aria-label={t("Share")}>
      <Copyable label={t("Link to this position")} text={pageUrl() + position} rows={2} />
      {!problem && (
        <button class="plain" data-once aria-expanded={isWanted} onClick={() => want(!isWanted)}>
          {t("Make it an exercise")}
        </button>
      )}
      {quiz && (
        <>
          <Copyable label={t("Link to the exercise")} text={pageUrl() + quiz} rows={2} />
          <small>{t("It asks for the move with the highest average total, and marks it.")}</small>
          <div class="items">
            <a class="plain" href={pageUrl() + quiz} target="_blank" rel="noopener">
              {t("Try the link")}
            </a>
            <a
              class="plain"
              href={`../teach/#add=${quiz.split("=")[1]}`}
              target={parent === window ? undefined : "_blank"}
            >
              {t("Add it to a quiz")}
            </a>
          </div>
        </>
      )}
    </section>
  );
}
