import type { DraftOption } from "../../../runtime/generated";
import { useWords } from "../../../components/words";
import { TextField, Tick } from "../fields";
import { BringBack } from "./BringBack";
import { withBroughtBack, withRemoved, type Undoable } from "./removals";

interface Props {
  list: Undoable<DraftOption>;
  onChange: (list: Undoable<DraftOption>) => void;
}

/** The options of a multiple-choice question. */
export function Options({ list, onChange }: Props) {
  const { t } = useWords();
  const [options, removed] = list;
  const last = removed.at(-1);
  return (
    <>
      {options.map((option, place) => {
        const number = place + 1;
        const change = (changes: Partial<DraftOption>) =>
          onChange([options.with(place, { ...option, ...changes }), removed]);
        return (
          <div class="part" role="group" aria-label={t("Option {number}", { number })}>
            <TextField
              label={t("Option {number}", { number })}
              rows={1}
              value={option.text}
              onChange={(text) => change({ text })}
            />
            <div class="field">
              <Tick
                label={t("It is right")}
                value={option.is_right}
                onChange={(is_right) => change({ is_right })}
              />
              {options.length > 2 && (
                <button class="plain" data-once onClick={() => onChange(withRemoved(list, place))}>
                  {t("Remove")}
                </button>
              )}
            </div>
            <TextField
              label={option.is_right ? t("Why it is right, if you like") : t("Why it is wrong")}
              rows={1}
              value={option.why}
              onChange={(why) => change({ why })}
            />
          </div>
        );
      })}
      {last && (
        <BringBack
          label={t("Bring back option {number}", { number: last.place + 1 })}
          text={last.item.text}
          count={removed.length}
          onClick={() => onChange(withBroughtBack(list))}
        />
      )}
      <button
        class="plain"
        onClick={() => onChange([[...options, { text: "", is_right: false, why: "" }], removed])}
      >
        {t("Add an option")}
      </button>
    </>
  );
}
