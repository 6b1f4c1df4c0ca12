/** A lab's tally beside the exact chances, as a chart or as a table. */

import type { DiceState } from "../runtime/generated";
import { useWords } from "../components/words";

export function Bars({ lab: { bars, top, levels, measure } }: { lab: DiceState }) {
  const { t } = useWords();
  const height = (share: number) => ({ height: `${(100 * share) / top}%` });
  return (
    <div
      class="plot"
      role="img"
      aria-label={t("A chart of the tally. Show numbers gives it as a table.")}
    >
      <p class="key">
        <span>{t("Share of your rolls")}</span>
        {bars[0]?.exact !== null && <span>{t("Exact chance")}</span>}
      </p>
      <p class="levels">
        {levels.map((level) => (
          <span>{level}</span>
        ))}
      </p>
      <p class="bars">
        {bars.map(({ outcome, is_tick, share, exact }) => (
          <span data-text={is_tick ? outcome : ""}>
            <b style={height(share)} />
            {exact !== null && <i style={height(exact)} />}
          </span>
        ))}
      </p>
      <p class="axis">{measure}</p>
    </div>
  );
}

export function Numbers({ lab: { bars, measure, title } }: { lab: DiceState }) {
  const { t, grouped } = useWords();
  return (
    // The arrow keys scroll it, where the table would take them to move the focus.
    <section
      tabIndex={0}
      aria-label={title}
      onKeyDown={(event) => event.key.startsWith("Arrow") && event.stopPropagation()}
    >
      <table>
        <thead>
          <tr>
            {[measure, t("Rolls"), t("Share of your rolls"), t("Exact chance")].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bars.map((bar) => (
            <tr>
              <th scope="row">{bar.outcome}</th>
              <td>{grouped(bar.count)}</td>
              <td>{bar.share_text}</td>
              <td>{bar.exact_text}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
