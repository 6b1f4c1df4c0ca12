import type { RetryState } from "../../runtime/generated";
import { useWords } from "../../components/words";
import type { Session } from "../session";

interface Props {
  retry: RetryState;
  moves: number;
  session: Session;
  onBack: () => void;
}

/** Under the verdict on another try at a mistake. */
export function RetryActions({ retry: { at }, moves, session, onBack }: Props) {
  const { t } = useWords();
  return (
    <div class="actions">
      <button class="primary" data-once data-main onClick={onBack}>
        {t("Review")}
      </button>
      <button class="plain undo" onClick={() => void session.ask({ type: "try_again", at })}>
        {t("Again")}
      </button>
      <button
        class="plain"
        data-once
        aria-label={t("Play on from here")}
        onClick={() => void session.ask({ type: "play_from", at: moves })}
      >
        {t("Play on")}
      </button>
    </div>
  );
}
