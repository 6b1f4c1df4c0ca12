import type { Challenge } from "../../runtime/generated";
import { Meter } from "../../components/Meter";
import { useWords } from "../../components/words";

interface Props {
  challenge: Challenge;
  /** Of a daily challenge. */
  day?: string;
  total: number;
  onResult: () => void;
}

/** The solo challenge's target, and how near it is. */
export function ChallengeBar({ challenge, day, total, onResult }: Props) {
  const { t, date } = useWords();
  const { title, target, standing, lost, result } = challenge;
  return (
    <div class="challenge" data-lost={lost}>
      <b>
        {result ? standing : title} {day && <small>{date(day)}</small>}
      </b>
      {result ? (
        <button class="plain" onClick={onResult}>
          {t("Share result")}
        </button>
      ) : (
        <span>{standing}</span>
      )}
      <Meter label={title} value={total} goal={target} outcome={standing} missed={lost} />
    </div>
  );
}
