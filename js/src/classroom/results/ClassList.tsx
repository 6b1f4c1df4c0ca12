import { useState } from "preact/hooks";
import type { ClassListState } from "../../runtime/generated";
import { useWords } from "../../components/words";
import { Pick, Problem, Tick } from "../teach/fields";
import type { Choices } from "./classReader";

interface Props {
  list: ClassListState;
  onChoose: (change: Partial<Choices>) => void;
}

/** The class list as it was read, since only the teacher can see a wrong column or accent. */
export function ClassList({ list, onChoose }: Props) {
  const { t, plural } = useWords();
  const { file, choices, problem, first_rows: rows, pupils } = list;
  if (!file && !choices.length) return null;
  const columns = <Columns key={JSON.stringify(rows)} {...{ list, onChoose }} />;
  return (
    <section class="hand-out" aria-label={t("Class list")}>
      <Pick
        label={t("Class list")}
        value={file}
        among={[
          { name: "", label: file ? t("None") : t("Choose a file") },
          ...[...new Set([file, ...choices])].flatMap((name) =>
            name ? { name, label: name } : [],
          ),
        ]}
        onChange={(chosen) => onChoose({ class_list: chosen, name_columns: [], names: {} })}
      />
      <Problem text={problem} />
      {problem && rows.length > 0 && columns}
      {pupils.length > 0 && (
        <>
          <p>{plural("It has {count} pupil:", "It has {count} pupils:", pupils.length)}</p>
          <ul class="class-list" tabIndex={0} aria-label={t("Names on the class list")}>
            {pupils.map((name) => (
              <li dir="auto">{name}</li>
            ))}
          </ul>
          <details>
            <summary>{t("Are these names wrong?")}</summary>
            <div class="part">
              <p>{t("If accents are wrong, save the list as .xlsx and add it again.")}</p>
              {columns}
            </div>
          </details>
        </>
      )}
    </section>
  );
}

function Columns({ list, onChoose }: Props) {
  const { t } = useWords();
  const [first = [], ...below] = list.first_rows;
  const [picked, setPicked] = useState(list.name_columns);
  const [hasHeadings, setHasHeadings] = useState(list.has_headings);
  const use = () => {
    const columns = picked.map((place) => (hasHeadings ? (first[place] ?? "") : place + 1));
    onChoose({ name_columns: columns, names: {} });
  };
  return (
    <fieldset class="part">
      <legend>{t("Tick the columns that hold the names")}</legend>
      {first.map((heading, place) => {
        const cells = [heading, ...below.map((row) => row[place])].filter(Boolean);
        const toggled = (on: boolean) =>
          on ? [...picked, place] : picked.filter((p) => p !== place);
        return (
          cells.length > 0 && (
            <Tick
              label={cells.join(" · ")}
              value={picked.includes(place)}
              onChange={(on) => setPicked(toggled(on))}
            />
          )
        );
      })}
      <Tick
        label={t("The first row is a pupil, and not headings")}
        value={!hasHeadings}
        onChange={(isPupil) => setHasHeadings(!isPupil)}
      />
      <button class="plain" disabled={!picked.length} onClick={use}>
        {t("Use these columns")}
      </button>
    </fieldset>
  );
}
