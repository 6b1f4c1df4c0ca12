/** A class's results for one piece of work: a quiz, a lesson or a game. */

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../../components/hooks";
import { outcomeLabels, SIGNS } from "../../quiz/Quiz";
import { Writing } from "../../quiz/Writing";
import type { GameWork, Outcome, PupilState, QuizWork } from "../../runtime/generated";

const MOST_HARDEST = 3;

/** The brackets set a tick that earns no mark apart, also in print and for the colour-blind. */
const signOf = (outcome: Outcome) => (outcome === "later" ? "(✓)" : SIGNS[outcome]);

/** A quiz or a lesson: its hardest questions, and a grid of pupils by questions. */
export function QuizResults({ work, pupils }: { work: QuizWork; pupils: PupilState[] }) {
  const words = useWords();
  const { t, plural, list, decimal } = words;
  const { title, average, questions, lines, missing, is_all_test: isTest } = work;
  const labels: Partial<Record<Outcome, string>> = isTest
    ? { first: t("right"), wrong: t("wrong"), open: t("no answer") }
    : outcomeLabels(words);
  const [opened, setOpened] = useState<number | null>(null);
  const countHeadings = isTest ? [] : [t("Solved in the end"), t("Answers shown"), t("Restarts")];
  const hardest = questions
    .map((question, place) => ({ ...question, number: place + 1 }))
    .filter(({ first, pupils }) => first < pupils)
    .sort((a, b) => a.first / a.pupils - b.first / b.pupils)
    .slice(0, MOST_HARDEST);
  return (
    <section class="hand-out" aria-label={title}>
      <h2>{title}</h2>
      <p>
        <b>
          {t("Class average: {average} out of {total}.", {
            average: decimal(average),
            total: questions.length,
          })}
        </b>{" "}
        {!isTest && t("Each question that was right at the first try earns one mark.")}
      </p>
      {work.has_code && (
        <p>
          {t(
            "Code earns its mark if it passed in the pupil's notebook, after any number of tries. It isn't run again here.",
          )}
        </p>
      )}
      <Missing names={missing} />
      {hardest.length > 0 && (
        <div>
          <h3>{t("The hardest questions")}</h3>
          <ul class="rows">
            {hardest.map(({ number, wording, first, pupils, wrong, given_by }) => (
              <li>
                <div class="lines">
                  <b>{number}.</b> <Writing text={wording} />
                  <small>
                    {isTest
                      ? t("Right: {first} of {pupils}.", { first, pupils })
                      : t("Right at the first try: {first} of {pupils}.", { first, pupils })}
                  </small>
                  {wrong !== null && (
                    <small>
                      {plural(
                        "Most common wrong answer ({count} pupil):",
                        "Most common wrong answer ({count} pupils):",
                        given_by,
                      )}{" "}
                      <Writing text={wrong} />
                    </small>
                  )}
                </div>
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="grid dots" tabIndex={0} role="group" aria-label={t("Each pupil and question")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("Pupil")}</th>
              <th scope="col">{t("Mark")}</th>
              {countHeadings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
              {questions.map(({ label }, place) => (
                <th scope="col" title={label}>
                  {place + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ pupil, mark, solved, shown, restarts, questions: answered }) => (
              <Fragment key={pupil}>
                <tr>
                  <th scope="row">
                    <button
                      aria-expanded={opened === pupil}
                      onClick={() => setOpened(opened === pupil ? null : pupil)}
                    >
                      {pupils[pupil]?.name}
                    </button>
                  </th>
                  <td>
                    <b>{mark}</b>
                  </td>
                  {(isTest ? [] : [solved, shown, restarts]).map((count) => (
                    <td class="beside">{count}</td>
                  ))}
                  {answered.map(({ outcome }) => (
                    <td>
                      <i data-outcome={outcome} role="img" aria-label={labels[outcome]}>
                        {signOf(outcome)}
                      </i>
                    </td>
                  ))}
                </tr>
                {opened === pupil && (
                  <tr class="answers">
                    <td colSpan={questions.length + countHeadings.length + 2}>
                      {answered.map(({ answers, outcome, source }, place) => (
                        <p class="lines">
                          <small>
                            {place + 1}. <Writing text={questions[place]?.wording ?? ""} />
                          </small>
                          <b>
                            {answers.map((answer, tries) => (
                              <>
                                {tries > 0 && " → "}
                                <Writing text={answer} />
                              </>
                            ))}
                          </b>{" "}
                          {source ? <code dir="ltr">{source}</code> : labels[outcome]}
                        </p>
                      ))}
                      <small>{list(pupils[pupil]?.files ?? [])}</small>
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("Class average")}</th>
              <td>
                <b>{decimal(average)}</b>
              </td>
              {!isTest && <td colSpan={countHeadings.length} />}
              {questions.map(({ first, pupils }) => (
                <td class="beside">
                  {t("{percent}%", { percent: Math.round((100 * first) / pupils) })}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <ul class="legend dots">
        {(Object.keys(labels) as Outcome[]).map((outcome) => (
          <li>
            <i data-outcome={outcome} aria-hidden="true">
              {signOf(outcome)}
            </i>
            {labels[outcome]}
          </li>
        ))}
      </ul>
      <small>{t("Choose a name to see that pupil's answers.")}</small>
    </section>
  );
}

/** Each pupil's total, split into what the dice gave and what their choices cost. */
export function GameResults({ work, pupils }: { work: GameWork; pupils: PupilState[] }) {
  const { title, note, average, lines: games, missing } = work;
  const { t, decimal } = useWords();
  const most = Math.max(1, ...games.flatMap(({ luck, cost }) => [Math.abs(luck ?? 0), cost ?? 0]));
  const bar = (value: number | null) =>
    value !== null && (
      <>
        {value < 0 ? "−" : "+"}
        {decimal(Math.abs(value))}
        <span class="bar" data-loss={value < 0} style={{ "--share": Math.abs(value) / most }} />
      </>
    );
  // An unfinished game has had fewer chances for mistakes, so it ranks below the finished games.
  const ranked = games.toSorted(
    (a, b) => +b.finished - +a.finished || (a.cost ?? 0) - (b.cost ?? 0) || b.total - a.total,
  );
  return (
    <section class="hand-out" aria-label={title}>
      <h2>{title}</h2>
      {average !== null && (
        <p>
          <b>{t("Class average for finished games: {average}.", { average: decimal(average) })}</b>
        </p>
      )}
      <p>
        {note ||
          t(
            "“Luck” is the points won or lost by the dice. “Choices” is the points lost by not playing the best moves. Pupils with the best choices come first.",
          )}
      </p>
      <Missing names={missing} />
      <div class="grid" tabIndex={0} role="group" aria-label={t("Each pupil's game")}>
        <table>
          <thead>
            <tr>
              {[t("Pupil"), t("Total"), t("Luck"), t("Choices")].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ranked.map(({ pupil, total, finished, practice, luck, cost }) => (
              <tr>
                <th scope="row">
                  {pupils[pupil]?.name}
                  <small>{!finished ? t("unfinished") : practice && t("practice")}</small>
                </th>
                <td>{total}</td>
                <td>{bar(luck)}</td>
                <td>{bar(cost === null ? null : -cost)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** Lists the pupils who have no mark for the work. */
function Missing({ names }: { names: string[] }) {
  const { t, list } = useWords();
  return names.length ? <p>{t("No result yet: {names}.", { names: list(names) })}</p> : null;
}
