import type { ExerciseState, Given } from "../runtime/generated";
import { useWords } from "../components/words";

interface Props {
  exercise: ExerciseState;
  given: Given;
  onChange: (given: Given) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** A number to type, which Python reads. A guess at the odds has a slider too. */
export function Figure({ exercise: { input, open }, given, onChange, onKeyDown }: Props) {
  const { t } = useWords();
  const text = (given as string | number | null) ?? "";
  const isPoints = input === "number";
  const slid = /^\d+(?=([.,]\d+)? ?%$)/.exec(`${text}`)?.[0];
  const shared = { disabled: !open, onKeyDown };
  return (
    <>
      <label class="figure">
        {isPoints ? t("Points") : input === "typed" ? t("Your answer") : t("Your guess")}
        <input
          {...shared}
          {...(isPoints
            ? { type: "number", inputMode: "numeric", min: 0 }
            : { type: "text", autocomplete: "off", "aria-describedby": "forms" })}
          dir="ltr"
          data-main
          value={text}
          onInput={({ currentTarget: { value } }) => onChange(isPoints && value ? +value : value)}
        />
      </label>
      {open && !isPoints && (
        <small id="forms">{t("Type a fraction, a decimal or a percentage.")}</small>
      )}
      {open && input === "percent" && (
        <div class="figure">
          <input
            {...shared}
            type="range"
            aria-label={t("Or slide to a percentage")}
            data-unset={!slid}
            value={slid ?? 0}
            onInput={({ currentTarget: { value } }) => onChange(`${value}%`)}
          />
        </div>
      )}
    </>
  );
}
