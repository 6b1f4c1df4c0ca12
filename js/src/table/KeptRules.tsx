/** Keeping house rules in this browser, and sharing them by link. Only the site's pages have this. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Copyable } from "../components/controls";
import { useRedraw, useWords } from "../components/hooks";
import { Problem, Section } from "../components/Panel";
import type { RulesForm } from "../runtime/generated";
import { isSame, KeptRulesStore, type Kept } from "../storage/keptRules";
import type { ChosenRules } from "./context";
import { changesIn } from "./HouseRules";

const store = new KeptRulesStore();

interface Props {
  /** The rules on screen. Undefined while Python hasn't yet described them, or refuses them. */
  form?: RulesForm;
  /** The play page's address. */
  playPage: string;
  /** Without this, the rules that were kept earlier aren't listed. */
  onPick?: (rules: ChosenRules) => void;
  /** An editor, to draw between that list and the button that keeps its rules. */
  children?: ComponentChildren;
}

export function KeptRules({ form, playPage, onPick, children }: Props) {
  const { t } = useWords();
  const redraw = useRedraw();
  useEffect(() => {
    addEventListener("storage", redraw); // Another tab has kept or deleted some rules.
    return () => removeEventListener("storage", redraw);
  }, []);
  // The last form stays on screen while a newer one is on its way, so that nothing jumps.
  const [last, setLast] = useState(form);
  if (form && form !== last) setLast(form);
  const shown = form ?? last;
  const [problem, setProblem] = useState({ tail: "", text: "" });
  const [deleted, setDeleted] = useState<Kept[]>([]);
  // The last Undo was refused.
  const [isStuck, setStuck] = useState(false);

  const layout = changesIn(shown?.layout);
  const { name = "" } = layout;
  const rules: Kept = { layout: { ...layout, name }, joker: shown?.joker ?? undefined };
  const namesake = store.named(name);
  const isKept = !!namesake && isSame(namesake, rules);
  const report = (text: string) => setProblem({ tail: shown?.tail ?? "", text });
  const refused = () =>
    store.isBlocked
      ? t("This browser blocks storage here, so the rules can't be kept. Copy their link instead.")
      : t("Storage is full, so the rules can't be kept. Copy their link instead.");
  const keep = () => {
    if (!form || isKept) return;
    if (!name) report(t("Give these rules a name first."));
    else if (!store.keep(rules)) report(refused());
    else {
      report("");
      if (namesake) setDeleted([...deleted, namesake]);
    }
  };
  const restore = (one: Kept) => {
    const isAdded = store.add(one);
    setStuck(!isAdded);
    if (isAdded) setDeleted(deleted.filter((other) => other !== one));
  };
  const remove = (one: Kept) => {
    store.forget(one.layout.name);
    setDeleted([...deleted, one]);
  };
  const all = store.all();
  const keepLabel = namesake ? t("Replace the kept rules of this name") : t("Keep these rules");

  return (
    <>
      {onPick && all.length + deleted.length > 0 && (
        <Section title={t("Your kept rules")}>
          <ul class="rows">
            {all.map((one) => (
              <li key={one.layout.name}>
                <bdi>{one.layout.name}</bdi>
                <Button
                  label={t("Use")}
                  aria-label={t("Use {name}", { name: one.layout.name })}
                  onClick={() => onPick(one)}
                />
                <Button
                  label="×"
                  aria-label={t("Delete {name}", { name: one.layout.name })}
                  onClick={() => remove(one)}
                />
              </li>
            ))}
            {deleted.map((one) => (
              <li>
                <span role="status">
                  {t("Deleted: {name}", { name: <bdi>{one.layout.name}</bdi> })}
                </span>
                <Button label={t("Undo")} onClick={() => restore(one)} />
              </li>
            ))}
          </ul>
          <Problem text={isStuck ? refused() : ""} />
        </Section>
      )}
      {children}
      {shown?.summary && (
        <>
          <Button
            label={isKept ? t("Kept in this browser") : keepLabel}
            aria-disabled={isKept}
            aria-live="polite"
            style={{ whiteSpace: "normal" }}
            onClick={keep}
          />
          <Problem text={problem.tail === shown.tail ? problem.text : ""} />
          <Copyable label={t("Link to these rules")} text={playPage + shown.tail} rows={2} />
        </>
      )}
    </>
  );
}
