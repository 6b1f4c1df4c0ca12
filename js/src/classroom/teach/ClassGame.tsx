import { useWords } from "../../components/words";
import { Pick, TextField, Tick } from "./fields";
import { DocumentGradebook } from "./Gradebook";
import { HandOut } from "./HandOut";
import { playPage, useAnswer, useTeaching } from "./teaching";
import { freshNumber, useRemembered } from "./remembered";

export function ClassGame() {
  const { t } = useWords();
  const { offerings } = useTeaching();
  const [chosen, choose] = useRemembered("game", () => ({
    game: "classic",
    seed: freshNumber(),
    hints: false,
    undo: false,
  }));
  const answer = useAnswer({ type: "class_game", ...chosen, address: playPage() });
  return (
    <>
      <h2>{t("A class game")}</h2>
      <p>{t("Everyone plays alone, on the same dice, so that only their choices differ.")}</p>
      <Pick
        label={t("Game")}
        value={chosen.game}
        among={offerings.games}
        onChange={(game) => choose({ game })}
      />
      <TextField
        label={t("Dice number")}
        note={t("The same number always gives the same dice. Change it for the next lesson.")}
        value={chosen.seed}
        onChange={(seed) => choose({ seed })}
      />
      <Tick label={t("Allow hints")} value={chosen.hints} onChange={(hints) => choose({ hints })} />
      <Tick label={t("Allow Undo")} value={chosen.undo} onChange={(undo) => choose({ undo })} />
      <HandOut answer={answer} />
      <DocumentGradebook document={answer?.handout?.document} />
    </>
  );
}
