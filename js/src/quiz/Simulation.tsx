import { useEffect, useState } from "preact/hooks";
import type { SimulationState } from "../runtime/generated";
import { Chart } from "../components/Chart";
import { useWords } from "../components/words";

const STEP_MS = 45;

/** Plays back Python's simulation, beside the exact figure. */
export function Simulation({ exact, tries, shares }: SimulationState) {
  const { t, plural, decimal, grouped } = useWords();
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [steps, setSteps] = useState(isCalm ? shares.length : 1);
  useEffect(() => {
    const timer = steps < shares.length ? setTimeout(() => setSteps(steps + 1), STEP_MS) : 0;
    return () => clearTimeout(timer);
  }, [steps, shares.length]);
  const done = (tries * steps) / shares.length;
  const percent = (value: number) => t("{percent}%", { percent: decimal(value) });
  return (
    <div class="feedback">
      <p class="equation">
        <span>
          <b>{percent(exact)}</b> <small>{t("exact")}</small>{" "}
        </span>
        <span>
          <b>{percent(shares[steps - 1] ?? 0)}</b>{" "}
          <small>
            {plural("in {tries} try", "in {tries} tries", done, { tries: grouped(done) })}
          </small>
        </span>
      </p>
      <Chart
        label={t("The share of tries that succeed settles near the exact odds")}
        values={shares.slice(0, steps)}
        count={shares.length}
        low={Math.max(Math.min(exact - 3, ...shares), 0)}
        high={Math.min(Math.max(exact + 3, ...shares), 100)}
        level={exact}
        unit="%"
      />
    </div>
  );
}
