import { useContext } from "preact/hooks";
import { useWords } from "../components/words";
import { NextPupil } from "./tools";

interface Props {
  /** Endless puzzles may give way to new ones, with a new mark. */
  endless: boolean;
  onSure: () => void;
  onCancel: () => void;
}

/** Asks before the answers are cleared. Where pupils take turns, it asks who is starting. */
export function Restart({ endless, onSure, onCancel }: Props) {
  const { t } = useWords();
  const nextPupil = useContext(NextPupil);
  const button = (label: string, onClick: () => void, main?: "") => (
    <button class="plain" data-once data-main={main} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      <p class="feedback" role="alert">
        {nextPupil ? t("Who is starting again?") : t("Clear your answers and start again?")}{" "}
        {!endless &&
          (nextPupil
            ? t("The same person keeps the mark for their first answers.")
            : t("Your first answers still give your mark."))}
      </p>
      <div class="actions restart">
        {button(t("Cancel"), onCancel, "")}
        {button(nextPupil ? t("The same person") : t("Clear them"), onSure)}
        {nextPupil && button(t("Someone else"), nextPupil)}
      </div>
    </>
  );
}
