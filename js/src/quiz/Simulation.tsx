import { useEffect, useState } from "preact/hooks";
import { Chart } from "../components/Chart";
import type { ExerciseScene } from "./state";

const STEP_MS = 45;

/** Plays back Python's simulation, beside the exact figure. */
export function Simulation({ exact, tries, shares }: NonNullable<ExerciseScene["simulation"]>) {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [steps, setSteps] = useState(isStill ? shares.length : 1);
  useEffect(() => {
    const timer = steps < shares.length ? setTimeout(() => setSteps(steps + 1), STEP_MS) : 0;
    return () => clearTimeout(timer);
  }, [steps, shares.length]);
  const done = ((tries * steps) / shares.length).toLocaleString("en");
  return (
    <div class="feedback">
      <p class="equation">
        <span>
          <b>{exact.toFixed(1)}%</b> <small>exact</small>{" "}
        </span>
        <span>
          <b>{shares[steps - 1]?.toFixed(1)}%</b> <small>in {done} tries</small>
        </span>
      </p>
      <Chart
        label="The share of tries that succeed settles near the exact odds"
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
