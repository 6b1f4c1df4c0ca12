/** A line chart, a progress bar, and a row of headline figures. */

import { useWords } from "./hooks";

interface ChartProps {
  label: string;
  values: number[];
  low: number;
  high: number;
  /** The value at which a dashed reference line is drawn. */
  level: number;
  /** The indexes of the values that get a dot. */
  dots?: number[];
  /** The final number of values, for a line that is still growing. */
  count?: number;
  unit?: string;
}

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 104, 34, 7];

export function Chart({ label, values, low, high, level, dots, count, unit = "" }: ChartProps) {
  const x = (index: number) =>
    LEFT + ((WIDTH - LEFT - MARGIN) * index) / Math.max((count ?? values.length) - 1, 1);
  const y = (value: number) =>
    HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * (value - low)) / (high - low || 1);
  const ticks = [level, ...[low, high].filter((end) => Math.abs(y(end) - y(level)) > 12)];
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {ticks.map((tick) => (
        <text x={LEFT - 4} y={y(tick) + 3.5}>
          {Math.round(tick)}
          {unit}
        </text>
      ))}
      <path d={`M${LEFT} ${y(level)}H${WIDTH - MARGIN}`} />
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
      {dots?.map((index) => (
        <circle cx={x(index)} cy={y(values[index] ?? 0)} r="3" />
      ))}
    </svg>
  );
}

interface MeterProps {
  label: string;
  value: number;
  goal: number;
  /** Read out after the figures, as in "40 of 63, 23 to go". */
  outcome: string;
  /** The goal can't be reached any more. */
  missed?: boolean;
}

export function Meter({ label, value, goal, outcome, missed }: MeterProps) {
  const { t } = useWords();
  return (
    <span
      class="meter"
      role="progressbar"
      aria-label={label}
      aria-valuemax={goal}
      aria-valuenow={Math.min(value, goal)}
      aria-valuetext={t("{value} of {goal}, {outcome}", { value, goal, outcome })}
      data-missed={missed}
      style={{ "--share": Math.min(value / (goal || 1), 1) }}
    />
  );
}

export type Figure = [value: string, caption: string, className?: string];

/** Figures side by side, each over its caption. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <p class="equation">
      {figures.map(([value, caption, className]) => (
        <span>
          <b class={className}>{value}</b> <small>{caption}</small>{" "}
        </span>
      ))}
    </p>
  );
}
