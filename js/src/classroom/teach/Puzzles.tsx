import { useState } from "preact/hooks";
import { useWords } from "../../components/words";
import { Pick, Problem, TextField } from "./fields";
import { HandOut } from "./HandOut";
import { playPage, useAnswer, useTeaching } from "./teaching";
import { useOpening } from "./quizzes/opening";
import { freshNumber, useRemembered } from "./remembered";

const IN_A_QUIZ = 5;

export function Puzzles() {
  const { t } = useWords();
  const { offerings } = useTeaching();
  const [chosen, choose] = useRemembered("puzzles", () => ({
    topic: "mixed",
    difficulty: "easy",
    seed: freshNumber(),
  }));
  const { problem, open } = useOpening();
  const [isBusy, setBusy] = useState(false);
  const answer = useAnswer({ type: "puzzles", ...chosen, address: playPage() });
  const makeQuiz = async () => {
    setBusy(true);
    await open({ type: "puzzle_quiz", ...chosen, count: IN_A_QUIZ });
    setBusy(false);
  };
  return (
    <>
      <h2>{t("Puzzles by topic")}</h2>
      <p>{t("Positions from real play, for as long as a pupil likes. The coach marks them.")}</p>
      <Pick
        label={t("Topic")}
        value={chosen.topic}
        among={offerings.topics}
        onChange={(topic) => choose({ topic })}
      />
      <Pick
        label={t("Level")}
        value={chosen.difficulty}
        among={offerings.difficulties}
        onChange={(difficulty) => choose({ difficulty })}
      />
      <TextField
        label={t("Puzzle number")}
        note={t("The same number always gives the same puzzles.")}
        value={chosen.seed}
        onChange={(seed) => choose({ seed })}
      />
      <button class="plain" aria-disabled={isBusy} onClick={() => isBusy || void makeQuiz()}>
        {isBusy
          ? t("Finding puzzles…")
          : t("Make a quiz of the first {count}", { count: IN_A_QUIZ })}
      </button>
      <Problem text={problem} />
      <HandOut answer={answer} />
    </>
  );
}
