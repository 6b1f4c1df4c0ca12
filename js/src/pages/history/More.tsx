import { useState } from "preact/hooks";
import { useWords } from "../../components/words";

const AT_FIRST = 10;
const THEN = 200;

/** How many rows of a long list to draw, and a way to more. */
export function useMost(): [number, () => void] {
  const [most, setMost] = useState(AT_FIRST);
  return [most, () => setMost(most + THEN)];
}

export function More({ left, onClick }: { left: number; onClick: () => void }) {
  const { t, grouped } = useWords();
  return left > 0 ? (
    <button class="plain more" onClick={onClick}>
      {t("Show more ({left} left)", { left: grouped(left) })}
    </button>
  ) : null;
}
