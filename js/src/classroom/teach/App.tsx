/** The teacher's page, with its tabs for setting a game, puzzles, a dice lab or a lesson. */

import { useEffect, useState } from "preact/hooks";
import { Button, Checkbox, Select, TextField } from "../../components/controls";
import { printPage } from "../../components/files";
import { useRedraw, useWords } from "../../components/hooks";
import { Problem } from "../../components/Panel";
import { Loading } from "../../components/Loading";
import type { ScormListing } from "../../runtime/generated";
import { StoredChoices } from "../../storage/webStorage";
import type { ChosenRules } from "../../table/context";
import { baseOf } from "../../table/HouseRules";
import { Results } from "../results/Results";
import { HandOut } from "./HandOut";
import { QuizEditor } from "./QuizEditor";
import { AddToQuiz, QuizList } from "./QuizList";
import { RulesField } from "./RulesField";
import { DocumentExport, fetchKit, fetchLesson, ScormExport } from "./ScormExport";
import { playPage, useAnswer, useNewDraft, useTeaching } from "./teaching";

/** The address names the tab and the quiz, so that both Back and a reload work. */
export function App() {
  const { t, language } = useWords();
  const { python, drafts, reader } = useTeaching();
  const redraw = useRedraw();
  useEffect(() => {
    const warn = (event: Event) => drafts.unsaved.size > 0 && event.preventDefault();
    addEventListener("hashchange", redraw);
    addEventListener("storage", redraw);
    addEventListener("beforeunload", warn);
    return python.worker.subscribe(redraw);
  }, [python, drafts]);
  const [name = "", id = ""] = location.hash.slice(1).split("=");
  const Quizzes = name === "add" ? AddToQuiz : drafts.read(id) ? QuizEditor : QuizList;
  const tabs = {
    quiz: { label: t("Quiz"), view: <Quizzes key={id} id={id} /> },
    game: { label: t("Game"), view: <ClassGame /> },
    puzzles: { label: t("Puzzles"), view: <Puzzles /> },
    dice: { label: t("Dice"), view: <DiceLab /> },
    lesson: { label: t("Lesson"), view: <Lessons /> },
    results: { label: t("Results"), view: <Results reader={reader} /> },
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
          {shown.view}
          {!python.worker.isReady && <Loading worker={python.worker} />}
        </div>
      </div>
    </div>
  );
}

interface GameChoices {
  game: string;
  /** Null if it was stored damaged. */
  rules: ChosenRules | null;
  seed: string;
  hints: boolean;
  undo: boolean;
}

function ClassGame() {
  const { t } = useWords();
  const { offerings, python } = useTeaching();
  const [{ rules: stored, ...chosen }, field, change] = useStoredChoices<GameChoices>(
    "game",
    () => ({
      game: "classic",
      rules: {},
      seed: randomSeed(),
      hints: false,
      undo: false,
    }),
  );
  const { sheet } = offerings.games.find(({ name }) => name === chosen.game) ?? {};
  // House rules wait while a game with another sheet is chosen.
  const rules = stored && baseOf(stored.layout) === sheet ? stored : { layout: sheet };
  const changeRules = (picked: ChosenRules) => {
    const base = baseOf(picked.layout);
    change({ rules: picked, game: base === sheet ? chosen.game : base });
  };
  const answer = useAnswer({ type: "class_game", ...chosen, ...rules, address: playPage() });
  const document = answer?.handout?.document;
  const print = async () => {
    const { file } = await python.ask({ type: "blank_sheet", document: document ?? "" });
    if (file) await printPage(file, t("Score sheet"));
  };
  return (
    <>
      <h2>{t("A class game")}</h2>
      <p>{t("Everyone plays alone, on the same dice, so that only their choices differ.")}</p>
      <Select label={t("Game")} options={offerings.games} {...field("game")} />
      <TextField
        label={t("Dice number")}
        note={t("The same number always gives the same dice. Change it for the next lesson.")}
        {...field("seed")}
      />
      <Checkbox label={t("Allow hints")} {...field("hints")} />
      <Checkbox label={t("Allow Undo")} {...field("undo")} />
      <RulesField value={rules} takesJoker onChange={changeRules} />
      <HandOut answer={answer}>
        <Button label={t("Print a score sheet")} onClick={() => void print()} />
      </HandOut>
      <DocumentExport document={document} />
    </>
  );
}

const PUZZLES_PER_QUIZ = 5;

function Puzzles() {
  const { t } = useWords();
  const { offerings } = useTeaching();
  const [chosen, field] = useStoredChoices("puzzles", () => ({
    topic: "mixed",
    difficulty: "easy",
    seed: randomSeed(),
  }));
  const { problem, open } = useNewDraft();
  const [isBusy, setBusy] = useState(false);
  const answer = useAnswer({ type: "puzzles", ...chosen, address: playPage() });
  const makeQuiz = async () => {
    setBusy(true);
    await open({ type: "puzzle_quiz", ...chosen, count: PUZZLES_PER_QUIZ });
    setBusy(false);
  };
  return (
    <>
      <h2>{t("Puzzles by topic")}</h2>
      <p>{t("Pupils choose the best move in turns from real games, for as long as they like.")}</p>
      <Select label={t("Topic")} options={offerings.topics} {...field("topic")} />
      <Select label={t("Level")} options={offerings.difficulties} {...field("difficulty")} />
      <TextField
        label={t("Puzzle number")}
        note={t("The same number always gives the same puzzles.")}
        {...field("seed")}
      />
      <button class="plain" aria-disabled={isBusy} onClick={() => isBusy || void makeQuiz()}>
        {isBusy
          ? t("Finding puzzles…")
          : t("Make a quiz of the first {count}", { count: PUZZLES_PER_QUIZ })}
      </button>
      <Problem text={problem} />
      <HandOut answer={answer} />
    </>
  );
}

function DiceLab() {
  const { t } = useWords();
  const { offerings } = useTeaching();
  const [chosen, field] = useStoredChoices("dice", () => ({
    dice: "2",
    sides: "6",
    measure: "sum",
  }));
  const answer = useAnswer({ type: "dice_lab", ...chosen, address: playPage() });
  return (
    <>
      <h2>{t("A dice lab")}</h2>
      <p>
        {t(
          "Pupils roll once or ten thousand times, and compare their results with the exact chances.",
        )}
      </p>
      <TextField label={t("How many dice")} {...field("dice")} />
      <TextField label={t("Sides on each")} {...field("sides")} />
      <Select label={t("What to count")} options={offerings.measures} {...field("measure")} />
      <HandOut answer={answer} />
    </>
  );
}

/** Hands out one of the site's lessons, as a link or as a SCORM package. */
function Lessons() {
  const { t } = useWords();
  const [lessons, setLessons] = useState<ScormListing[] | "failed">([]);
  const [file, choose] = useState("");
  useEffect(() => {
    fetchKit().then(
      (kit) => setLessons(kit.lessons),
      () => setLessons("failed"),
    );
  }, []);
  if (lessons === "failed") {
    return <Problem text={t("The list of lessons didn't download. Go online, and reload.")} />;
  }
  const chosen = lessons.find((lesson) => lesson.file === file) ?? lessons[0];
  return (
    <>
      <h2>{t("A whole lesson")}</h2>
      {chosen && (
        <>
          <Select
            label={t("Lesson")}
            value={chosen.file}
            options={lessons.map(({ file, title }) => ({ name: file, label: title }))}
            onChange={choose}
          />
          <p>{chosen.aim}</p>
          <LessonLink page={chosen.page} />
          <ScormExport
            key={chosen.file}
            request={async (kit) => ({
              type: "scorm_lesson",
              kit,
              lesson: await fetchLesson(chosen.file),
            })}
          />
        </>
      )}
    </>
  );
}

function LessonLink({ page }: { page: string }) {
  const address = new URL(`../${page}`, location.href).href;
  return <HandOut answer={useAnswer({ type: "lesson", address })} />;
}

/**
 * A form's choices, stored so that the teacher can make the same link again another day. `field`
 * gives the props that bind a control to one of them.
 */
function useStoredChoices<Choices extends object>(name: string, defaults: () => Choices) {
  const stored = new StoredChoices<Choices>(`yahtzee-widget:teach:${name}`);
  const [choices, setChoices] = useState(() => stored.write(stored.read(defaults())));
  const change = (changes: Partial<Choices>) =>
    setChoices(stored.write({ ...choices, ...changes }));
  const field = <Key extends keyof Choices>(key: Key) => ({
    value: choices[key],
    onChange: (value: Choices[Key]) => change({ ...choices, [key]: value }),
  });
  return [choices, field, change] as const;
}

/** A short random seed. Python derives the dice from it. */
const randomSeed = () => String(1000 + Math.floor(Math.random() * 999_000));
