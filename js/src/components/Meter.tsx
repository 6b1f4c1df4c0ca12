import { useWords } from "./words";

interface Props {
  label: string;
  value: number;
  goal: number;
  outcome: string;
  missed?: boolean;
}

export function Meter({ label, value, goal, outcome, missed }: Props) {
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
