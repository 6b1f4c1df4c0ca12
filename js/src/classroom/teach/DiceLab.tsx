import { useWords } from "../../components/words";
import { Pick, TextField } from "./fields";
import { HandOut } from "./HandOut";
import { playPage, useAnswer, useTeaching } from "./teaching";
import { useRemembered } from "./remembered";

export function DiceLab() {
  const { t } = useWords();
  const { offerings } = useTeaching();
  const [chosen, choose] = useRemembered("dice", () => ({ dice: "2", sides: "6", measure: "sum" }));
  const answer = useAnswer({ type: "dice_lab", ...chosen, address: playPage() });
  return (
    <>
      <h2>{t("A dice lab")}</h2>
      <p>
        {t("Pupils roll once or ten thousand times, and watch the tally near the exact chances.")}
      </p>
      <TextField
        label={t("How many dice")}
        value={chosen.dice}
        onChange={(dice) => choose({ dice })}
      />
      <TextField
        label={t("Sides on each")}
        value={chosen.sides}
        onChange={(sides) => choose({ sides })}
      />
      <Pick
        label={t("What to tally")}
        value={chosen.measure}
        among={offerings.measures}
        onChange={(measure) => choose({ measure })}
      />
      <HandOut answer={answer} />
    </>
  );
}
