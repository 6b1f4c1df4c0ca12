import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../components/words";

/** As `LONGEST_NAME` in Python. */
const LONGEST = 100;
const PAUSE_MS = 600;

interface Props {
  pupil: string;
  onSign: (pupil: string) => void;
  onType?: () => void;
}

/** It signs after a pause too, since a tap on a phone may not take the focus from it. */
export function NameField({ pupil, onSign, onType }: Props) {
  const { t } = useWords();
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => {
    const pause = typed === null ? undefined : setTimeout(() => onSign(typed), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);
  // Another field or tab may have the last word.
  const [isLeft, setLeft] = useState(true);
  useEffect(() => {
    if (isLeft) setTyped(null);
  }, [pupil]);
  return (
    <label>
      {t("Your name")}
      <input
        dir="auto"
        autocomplete="off"
        maxLength={LONGEST}
        value={typed ?? pupil}
        onFocus={() => setLeft(false)}
        onBlur={() => setLeft(true)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onType?.();
        }}
        onChange={({ currentTarget }) => onSign(currentTarget.value)}
      />
    </label>
  );
}
