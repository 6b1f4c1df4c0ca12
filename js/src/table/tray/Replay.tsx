import { useRef } from "preact/hooks";
import type { GameTraits } from "../../runtime/generated";
import { useWords } from "../../components/words";
import type { Session } from "../session";

/** Steps through a game that has been played. */
export function Replay({ traits, session }: { traits: GameTraits; session: Session }) {
  const { t } = useWords();
  const { move_count: at, game_length: length } = traits._state;
  // Steps come faster than Python answers, so only the latest is sent next.
  const wanted = useRef<number | null>(null);
  const seek = async (to: number) => {
    const isSeeking = wanted.current !== null;
    wanted.current = Math.max(0, Math.min(to, length));
    if (isSeeking) return;
    for (let sent = -1; sent !== wanted.current;) {
      sent = wanted.current;
      await session.ask({ type: "step", to: sent });
    }
    wanted.current = null;
  };
  const step = (by: number) => () => void seek((wanted.current ?? at) + by);
  return (
    <>
      <input
        class="scrubber"
        type="range"
        aria-label={t("Move")}
        aria-valuetext={t("Move {number} of {length}", { number: at, length })}
        max={length}
        value={wanted.current ?? at}
        onInput={({ currentTarget }) => void seek(currentTarget.valueAsNumber)}
      />
      <div class="actions">
        <button class="primary" data-main aria-disabled={at === length} onClick={step(1)}>
          {t("Next")}
        </button>
        <button class="plain undo" aria-disabled={!at} onClick={step(-1)}>
          {t("Back")}
        </button>
        <button
          class="plain"
          data-once
          aria-label={t("Play on from here")}
          aria-disabled={traits._state.seat === null}
          onClick={() => traits._state.seat === null || void session.ask({ type: "play_from", at })}
        >
          {t("Play on")}
        </button>
      </div>
    </>
  );
}
