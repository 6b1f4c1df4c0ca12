import { useEffect } from "preact/hooks";
import { useRedraw } from "../../components/hooks";
import { useWords } from "../../components/words";
import { Loading } from "../../pages/Loading";
import { ClassGame } from "./ClassGame";
import { DiceLab } from "./DiceLab";
import { Lessons } from "./Lessons";
import { Puzzles } from "./Puzzles";
import { useTeaching } from "./teaching";
import { AddToQuiz } from "./quizzes/AddToQuiz";
import { QuizEditor } from "./quizzes/QuizEditor";
import { QuizList } from "./quizzes/QuizList";
import { Results } from "../results/Results";

/** The address names the tab and the quiz, so that Back and a reload both work. */
export function App() {
  const { t, language } = useWords();
  const { python, drafts } = useTeaching();
  const redraw = useRedraw();
  useEffect(() => {
    const warn = (event: Event) => drafts.unsaved.size > 0 && event.preventDefault();
    addEventListener("hashchange", redraw);
    addEventListener("storage", redraw);
    addEventListener("beforeunload", warn);
    return python.worker.subscribe(redraw);
  }, [python, drafts]);
  const [name = "", id = ""] = location.hash.slice(1).split("=");
  const Quizzes = drafts.read(id) ? QuizEditor : QuizList;
  const tabs = {
    quiz: { label: t("Quiz"), View: name === "add" ? AddToQuiz : Quizzes },
    game: { label: t("Game"), View: ClassGame },
    puzzles: { label: t("Puzzles"), View: Puzzles },
    dice: { label: t("Dice"), View: DiceLab },
    lesson: { label: t("Lesson"), View: Lessons },
    results: { label: t("Results"), View: Results },
  };
  const shown = Object.entries(tabs).find(([key]) => key === name)?.[1] ?? tabs.quiz;
  return (
    <div class="table" lang={language}>
      <div class="game teach">
        <nav aria-label={t("What to prepare")}>
          {Object.entries(tabs).map(([key, tab]) => (
            <a href={`#${key}`} aria-current={tab === shown ? "page" : undefined}>
              {tab.label}
            </a>
          ))}
        </nav>
        <div class="paper">
          <shown.View key={id} id={id} />
          {!python.worker.isReady && <Loading worker={python.worker} hasEarlyTap={false} />}
        </div>
      </div>
    </div>
  );
}
