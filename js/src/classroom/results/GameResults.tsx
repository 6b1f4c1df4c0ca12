import type { GameWork, PupilState } from "../../runtime/generated";
import { useWords } from "../../components/words";
import { Missing } from "./Missing";

interface Props {
  work: GameWork;
  pupils: PupilState[];
}

/** Each pupil's total, split into what the dice gave and what their choices cost. */
export function GameResults({ work, pupils }: Props) {
  const { title, lines: games, missing } = work;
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
  // An unfinished game has had fewer chances to go wrong, so it comes after the finished ones.
  const ranked = games.toSorted(
    (a, b) => +b.finished - +a.finished || (a.cost ?? 0) - (b.cost ?? 0) || b.total - a.total,
  );
  return (
    <section class="hand-out" aria-label={title}>
      <h2>{title}</h2>
      <p>
        {t(
          "Luck is the points that the dice gave or took. Choices are the points lost against best play, so the most skilful come first.",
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
