import type { PupilState } from "../../runtime/generated";
import { useWords } from "../../components/words";

/** Each has a menu of the whole class, so a page of a thousand would crawl. */
const MOST_SHOWN = 40;

interface Props {
  pupils: PupilState[];
  /** Everyone on the class list. */
  listed: string[];
  /** What the teacher has confirmed so far. */
  names: Record<string, string>;
  onChange: (names: Record<string, string>) => void;
}

/** Asks who is meant by each name that the class list doesn't settle. */
export function Unmatched({ pupils, listed, names, onChange }: Props) {
  const { t, list } = useWords();
  const open = pupils.filter(({ suggestions }) => suggestions);
  const confirmed = Object.entries(names);
  if (!open.length && !confirmed.length) return null;
  return (
    <section class="hand-out" aria-label={t("Who is who?")}>
      <h2>{t("Who is who?")}</h2>
      {open.length > 0 && <p>{t("These marks go to nobody on your list until you choose.")}</p>}
      <ul class="rows who">
        {open.slice(0, MOST_SHOWN).map(({ name, files, suggestions }) => {
          const confirm = (meant: string) => onChange({ ...names, [name]: meant });
          const question = t("Who is {name}?", { name });
          return (
            <li key={name}>
              <div>
                <b dir="auto">{name}</b> <small>{list(files)}</small>
              </div>
              <div class="buttons field" role="group" aria-label={question}>
                {suggestions?.map((meant) => (
                  <button class="plain" data-once onClick={() => confirm(meant)}>
                    {meant}
                  </button>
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
            <button
              class="plain"
              data-once
              aria-label={t("Undo for {name}", { name })}
              onClick={() =>
                onChange(Object.fromEntries(confirmed.filter(([one]) => one !== name)))
              }
            >
              {t("Undo")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
