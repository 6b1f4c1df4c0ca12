/** Lets the teacher check the class list, and match the names that pupils typed to it. */

import { useState } from "preact/hooks";
import { Button, Checkbox, optionsOf, Select, toggled } from "../../components/controls";
import { useWords } from "../../components/hooks";
import { Problem } from "../../components/Panel";
import type { ClassListState, PupilState } from "../../runtime/generated";
import type { ClassChoices } from "./classReader";

interface ClassListProps {
  list: ClassListState;
  onChoose: (change: Partial<ClassChoices>) => void;
}

/** Shows the list as Python read it, since only the teacher can spot a wrong column or accent. */
export function ClassList({ list, onChoose }: ClassListProps) {
  const { t, plural } = useWords();
  const { file, choices, problem, first_rows: rows, pupils } = list;
  if (!file && !choices.length) return null;
  const files = [...new Set([file, ...choices])].filter(Boolean);
  const columns = <NameColumns key={JSON.stringify(rows)} {...{ list, onChoose }} />;
  return (
    <section class="hand-out" aria-label={t("Class list")}>
      <Select
        label={t("Class list")}
        value={file}
        options={[{ name: "", label: file ? t("None") : t("Choose a file") }, ...optionsOf(files)]}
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

/** Lets the teacher say which columns hold the names. */
function NameColumns({ list, onChoose }: ClassListProps) {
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

        return (
          cells.length > 0 && (
            <Checkbox
              label={cells.join(" · ")}
              value={picked.includes(place)}
              onChange={() => setPicked(toggled(picked, place))}
            />
          )
        );
      })}
      <Checkbox
        label={t("The list has no headings")}
        value={!hasHeadings}
        onChange={(isPupil) => setHasHeadings(!isPupil)}
      />
      <button class="plain" disabled={!picked.length} onClick={use}>
        {t("Use these columns")}
      </button>
    </fieldset>
  );
}

/** Each unmatched name has a menu of the whole class, so showing a thousand would be slow. */
const MOST_UNMATCHED = 40;

interface UnmatchedProps {
  pupils: PupilState[];
  /** Everyone on the class list. */
  listed: string[];
  /** The matches that the teacher has confirmed, from the name typed to the name on the list. */
  names: Record<string, string>;
  onChange: (names: Record<string, string>) => void;
}

/** Asks who is meant by each name that matches nobody on the class list for certain. */
export function Unmatched({ pupils, listed, names, onChange }: UnmatchedProps) {
  const { t, list } = useWords();
  const unmatched = pupils.filter(({ suggestions }) => suggestions);
  const confirmed = Object.entries(names);
  if (!unmatched.length && !confirmed.length) return null;
  return (
    <section class="hand-out" aria-label={t("Who is who?")}>
      <h2>{t("Who is who?")}</h2>
      {unmatched.length > 0 && (
        <p>{t("These names don't match your class list. Choose who each pupil is.")}</p>
      )}
      <ul class="rows who">
        {unmatched.slice(0, MOST_UNMATCHED).map(({ name, files, suggestions }) => {
          const confirm = (meant: string) => onChange({ ...names, [name]: meant });
          const question = t("Who is {name}?", { name });
          return (
            <li key={name}>
              <div>
                <b dir="auto">{name}</b> <small>{list(files)}</small>
              </div>
              <div class="buttons field" role="group" aria-label={question}>
                {suggestions?.map((meant) => (
                  <Button label={meant} onClick={() => confirm(meant)} />
                ))}
                <select
                  aria-label={question}
                  value=""
                  onChange={({ currentTarget }) => confirm(currentTarget.value)}
                >
                  <option value="">{t("Someone else")}</option>
                  {listed.map((meant) => (
                    <option value={meant}>{meant}</option>
                  ))}
                </select>
              </div>
            </li>
          );
        })}
        {confirmed.map(([name, meant]) => (
          <li key={`is ${name}`}>
            <div>{t("{name} is {pupil}.", { name, pupil: meant })}</div>
            <Button
              label={t("Undo")}
              aria-label={t("Undo for {name}", { name })}
              onClick={() =>
                onChange(Object.fromEntries(confirmed.filter(([one]) => one !== name)))
              }
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
