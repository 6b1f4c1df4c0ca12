import type { GameTraits } from "../../runtime/generated";
import { useWords } from "../../components/words";
import { Name } from "../Name";

/** Whose turn it is, which turn and roll, and what to do next. Screen readers hear it change. */
export function Status({ traits }: { traits: GameTraits }) {
  const { t, list } = useWords();
  const { seat, progress, prompt, lying, tag, tag_reason } = traits._state;
  return (
    <div class="status" role="status">
      <p class="whose" data-tagged={!!tag}>
        {seat !== null && <Name traits={traits} seat={seat} />}{" "}
        <span class="progress">{progress}</span>
        {tag && (
          <span class="standing" title={tag_reason}>
            {" "}
            {tag}
          </span>
        )}
      </p>
      {lying.length > 0 && <p class="unseen">{t("Dice: {dice}.", { dice: list(lying) })}</p>}
      <p class={seat === null ? "prompt result" : "prompt"}>{prompt}</p>
    </div>
  );
}
