import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { PupilState, QuizWork } from "../../runtime/generated";
import { outcomeLabels, SIGNS } from "../../quiz/outcomes";
import { useWords } from "../../components/words";
import { Missing } from "./Missing";

const HARDEST = 3;

/** One quiz or lesson: a pupil by question grid, and its hardest questions. */
export function QuizResults({ work, pupils }: { work: QuizWork; pupils: PupilState[] }) {
  const words = useWords();
  const { t, list } = words;
  const labels = outcomeLabels(words);
  const { title, questions, lines, missing } = work;
  const [opened, open] = useState<number | null>(null);
  const beside = [t("Solved in the end"), t("Answers shown"), t("Restarts")];
  const hardest = questions
    .map((question, place) => ({ ...question, number: place + 1 }))
    .filter(({ first, pupils }) => first < pupils)
    .sort((a, b) => a.first / a.pupils - b.first / b.pupils)
    .slice(0, HARDEST);
  return (
    <section class="hand-out" aria-label={title}>
      <h2>{title}</h2>
      <p>
        {t("A mark is the number right at the first try, out of {total}.", {
          total: questions.length,
        })}
      </p>
      <Missing names={missing} />
      {hardest.length > 0 && (
        <div>
          <h3>{t("The hardest questions")}</h3>
          <ul class="rows">
            {hardest.map(({ number, wording, first, pupils, wrong, given_by }) => (
              <li>
                <div class="lines">
                  <b>{number}.</b> {wording}
                  <small>
                    {t("{first} of {pupils} were right at the first try.", { first, pupils })}{" "}
                    {wrong !== null &&
                      t("Commonest wrong answer: {wrong} (from {count}).", {
                        wrong,
                        count: given_by,
                      })}
                  </small>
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
              {beside.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
              {questions.map(({ wording }, place) => (
                <th scope="col" title={wording}>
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
                      onClick={() => open(opened === pupil ? null : pupil)}
                    >
                      {pupils[pupil]?.name}
                    </button>
                  </th>
                  <td>
                    <b>{mark}</b>
                  </td>
                  {[solved, shown, restarts].map((count) => (
                    <td class="beside">{count}</td>
                  ))}
                  {answered.map(({ outcome }) => (
                    <td>
                      <i data-outcome={outcome} role="img" aria-label={labels[outcome]}>
                        {SIGNS[outcome]}
                      </i>
                    </td>
                  ))}
                </tr>
                {opened === pupil && (
                  <tr class="answers">
                    <td colSpan={questions.length + beside.length + 2}>
                      {answered.map(({ answers, outcome }, place) => (
                        <p class="lines">
                          <small>
                            {place + 1}. {questions[place]?.wording}
                          </small>
                          <b>{answers.join(" → ")}</b> {labels[outcome]}
                        </p>
                      ))}
                      <small>{list(pupils[pupil]?.files ?? [])}</small>
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
      <ul class="legend dots">
        {(["first", "later", "shown", "wrong", "open"] as const).map((outcome) => (
          <li>
            <i data-outcome={outcome} aria-hidden="true">
              {SIGNS[outcome]}
            </i>
            {labels[outcome]}
          </li>
        ))}
      </ul>
      <small>{t("Choose a name to see that pupil's answers.")}</small>
    </section>
  );
}
