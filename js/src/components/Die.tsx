import { useWords } from "./words";
import { Face } from "./Face";

interface Props {
  position: number;
  face: number;
  /** Undefined for a die that is turned, not held. */
  held?: boolean;
  canPress: boolean;
  hinted?: boolean;
  /** A new number above 0 restarts the tumble, even when the die lands as it lay. */
  tumble?: number;
  onPress: () => void;
}

export function Die({ position, face, held, canPress, hinted, tumble = 0, onPress }: Props) {
  const { t } = useWords();
  const number = position + 1;
  const isKeyShown = canPress && !held && !hinted;
  const tag = isKeyShown
    ? t("key {number}", { number })
    : held
      ? t("Held")
      : hinted
        ? t("Keep")
        : "";
  return (
    <button
      class="die"
      data-once={held === undefined ? undefined : ""}
      data-hinted={hinted}
      aria-label={
        face
          ? t("Die {number}: {face}", { number, face })
          : t("Die {number}: not rolled", { number })
      }
      aria-pressed={held}
      aria-disabled={!canPress}
      aria-keyshortcuts={String(number)}
      onClick={onPress}
    >
      <Face face={face} tumble={tumble} />
      <span class="tag" data-key={isKeyShown} data-text={tag} />
    </button>
  );
}
