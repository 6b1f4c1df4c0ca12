interface Props {
  label: string;
  values: number[];
  low: number;
  high: number;
  /** A dashed line across, to judge the values by. */
  level: number;
  /** Places in `values` that get a dot. */
  dots?: number[];
  /** How many values there will be, for a line that is still growing. */
  count?: number;
  unit?: string;
}

const [WIDE, HIGH, LEFT, EDGE] = [320, 104, 34, 7];

export function Chart({ label, values, low, high, level, dots, count, unit = "" }: Props) {
  const x = (place: number) =>
    LEFT + ((WIDE - LEFT - EDGE) * place) / Math.max((count ?? values.length) - 1, 1);
  const y = (value: number) =>
    HIGH - EDGE - ((HIGH - 2 * EDGE) * (value - low)) / (high - low || 1);
  const ticks = [level, ...[low, high].filter((end) => Math.abs(y(end) - y(level)) > 12)];
  return (
    <svg class="chart" viewBox={`0 0 ${WIDE} ${HIGH}`} role="img" aria-label={label}>
      {ticks.map((tick) => (
        <text x={LEFT - 4} y={y(tick) + 3.5}>
          {Math.round(tick)}
          {unit}
        </text>
      ))}
      <path d={`M${LEFT} ${y(level)}H${WIDE - EDGE}`} />
      <polyline points={values.map((value, place) => `${x(place)},${y(value)}`).join(" ")} />
      {dots?.map((place) => (
        <circle cx={x(place)} cy={y(values[place] ?? 0)} r="3" />
      ))}
    </svg>
  );
}
