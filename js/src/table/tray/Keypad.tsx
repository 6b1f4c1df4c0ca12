import { Face, FACES } from "../../components/Face";
import { useWords } from "../../components/words";

/** For real dice: each tap enters one die. */
export function Keypad({ onTap }: { onTap: (face: number) => void }) {
  const { t } = useWords();
  return (
    <div class="dice keypad" role="group" aria-label={t("Tap in each die that you rolled")}>
      {FACES.map((face) => (
        <button
          class="die"
          data-main={face === 1 ? "" : undefined}
          aria-label={t("Enter a {face}", { face })}
          aria-keyshortcuts={String(face)}
          onClick={() => onTap(face)}
        >
          <Face face={face} />
        </button>
      ))}
    </div>
  );
}
