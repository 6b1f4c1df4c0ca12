/** The House rules of a class game or of a question, folded away until they are wanted. */

import { useRef, useState } from "preact/hooks";
import { Button, Select, type ControlProps } from "../../components/controls";
import { useWords } from "../../components/hooks";
import { Problem } from "../../components/Panel";
import type { ChosenRules } from "../../table/context";
import { baseOf, HouseRules, useRulesForm } from "../../table/HouseRules";
import { KeptRules } from "../../table/KeptRules";
import type { StoredExercise } from "./drafts";
import { rulesOf, switchRules, useStaging } from "./exerciseRules";
import { playPage, useTeaching } from "./teaching";

export function RulesField(props: ControlProps<ChosenRules> & { takesJoker: boolean }) {
  const { value, takesJoker, onChange } = props;
  const { layout, joker } = value;
  const { t } = useWords();
  const { python, offerings } = useTeaching();
  const [isOpen, setOpen] = useState(false);
  const [usual] = offerings.jokers;
  const base = baseOf(layout);
  const isChanged = typeof layout === "object" || (!!joker && joker !== usual?.name);
  const checked = useRulesForm((isOpen || isChanged) && { layout, joker }, (rules) =>
    python.ask({ type: "check_rules", ...rules }),
  );
  const form = checked.form?.offer.base === base ? checked.form : undefined;
  const hasChanges = isChanged && (typeof form?.layout === "object" || !!form?.joker);
  return (
    <details class="folded" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {t("House rules")}
        {hasChanges && <small>{form.summary}</small>}
      </summary>
      {isOpen && (
        <div class="options">
          <h2 class="unseen">{t("House rules")}</h2>
          {(hasChanges || checked.error) && (
            <Button
              label={t("Back to the usual rules")}
              onClick={() => onChange({ layout: base })}
            />
          )}
          {takesJoker && form?.has_jokers && (
            <Select
              label={t("Extra Yahtzee")}
              value={joker ?? usual?.name ?? ""}
              options={offerings.jokers}
              onChange={(joker) => onChange({ layout, joker })}
            />
          )}
          {form && (
            <HouseRules
              form={form}
              value={layout}
              onChange={(layout) => onChange({ layout, joker })}
            />
          )}
          <Problem text={checked.error} />
          <KeptRules
            form={checked.isCurrent ? form : undefined}
            playPage={playPage()}
            onPick={onChange}
          />
        </div>
      )}
    </details>
  );
}

/** A question's game and house rules. The question follows once Python has described them. */
export function ExerciseRules({ value: exercise, onChange }: ControlProps<StoredExercise>) {
  const { t } = useWords();
  const { layouts } = useTeaching().offerings;
  const { known, stage } = useStaging();
  const stored = rulesOf(exercise);
  // A sheet with no Yahtzee box stores "none", which shouldn't outlast putting that box back.
  const isUsual = stored.joker === (known(stored.layout)?.joker ?? stored.joker);
  // The editor shows what was typed, and not Python's tidied copy of it.
  const [typed, setTyped] = useState<ChosenRules>();
  const rules = typed ?? { layout: stored.layout, joker: isUsual ? undefined : stored.joker };
  // House rules wait while another game is chosen.
  const byGame = useRef(new Map<string, ChosenRules>()).current.set(baseOf(rules.layout), rules);
  const latest = useRef({ exercise, onChange, rules });
  latest.current = { exercise, onChange, rules };
  const pick = async (picked: ChosenRules) => {
    setTyped((latest.current.rules = picked));
    const staged = await stage(picked.layout);
    const now = latest.current;
    if (staged && now.rules === picked)
      now.onChange(switchRules(now.exercise, staged, picked.joker));
  };
  return (
    <>
      {exercise.kind !== "joker" && (
        <Select
          label={t("Game")}
          value={baseOf(rules.layout)}
          options={layouts}
          onChange={(layout) => void pick(byGame.get(layout) ?? { layout })}
        />
      )}
      <RulesField value={rules} takesJoker={!!exercise.sheet} onChange={(one) => void pick(one)} />
    </>
  );
}
