/** The teacher's Results tab: takes a class's files, and shows and exports the marks. */

import { useRef, useState } from "preact/hooks";
import { Meter } from "../../components/charts";
import { Button, guarded, Select } from "../../components/controls";
import { saveAs } from "../../components/files";
import { useSource, useWords } from "../../components/hooks";
import { Problem } from "../../components/Panel";
import type { ClassState } from "../../runtime/generated";
import { ClassList, Unmatched } from "./ClassList";
import { ClassReader, droppedFiles, pickedFiles, type ClassChoices } from "./classReader";
import { GameResults, QuizResults } from "./WorkResults";

export function Results({ reader }: { reader: ClassReader }) {
  const words = useWords();
  const { t } = words;

  const { files, choices, share, classList, results, error } = useSource(reader);
  const picker = useRef<HTMLInputElement>(null);
  const choose = (change: Partial<ClassChoices>) => void reader.choose(change, words);
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    if (event.dataTransfer)
      void droppedFiles(event.dataTransfer).then((all) => reader.add(all, words));
  };
  return (
    <div class="editor" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <h2>{t("Your class's results")}</h2>
      <div class="drop">
        <p>
          {t(
            "Drop your pupils' work here: their files, a form's answers as CSV or .xlsx, or the zip from Moodle or Canvas.",
          )}
        </p>
        <div class="buttons">
          <button class="primary" onClick={() => picker.current?.click()}>
            {files.length ? t("Add files") : t("Choose files")}
          </button>
          {files.length > 0 && (
            <button class="plain" onClick={() => reader.clear()}>
              {t("Clear")}
            </button>
          )}
        </div>
        <small>
          {!classList?.file && t("Add a class list as CSV or .xlsx, to see who is missing.")}{" "}
          {t("Nothing leaves this browser, and nothing is kept.")}
        </small>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            void reader.add(pickedFiles(currentTarget.files), words);
            currentTarget.value = "";
          }}
        />
      </div>
      <PasteBox onPaste={(text) => void reader.paste(text, words)} />
      <Problem text={error} />
      {share !== null && (
        <p class="notice calm">
          {t("Reading…")}
          <Meter label={t("Reading…")} value={Math.round(100 * share)} goal={100} outcome="" />
        </p>
      )}
      {classList && <ClassList list={classList} onChoose={choose} />}
      {classList && results && (
        <Unmatched
          pupils={results.pupils}
          listed={classList.pupils}
          names={choices.names}
          onChange={(names) => choose({ names })}
        />
      )}
      {results && <Report results={results} />}
    </div>
  );
}

function PasteBox({ onPaste }: { onPaste: (text: string) => void }) {
  const { t } = useWords();
  const [text, setText] = useState("");
  const read = () => {
    onPaste(text);
    setText("");
  };
  return (
    <div class="paste entry">
      <label>
        {t("Or paste their codes, with any text around them")}
        <textarea
          rows={2}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Button label={t("Read the codes")} {...guarded(!!text.trim(), read)} />
    </div>
  );
}

function Report({ results }: { results: ClassState }) {
  const { t, plural, list } = useWords();
  const { pupils, quizzes, games, absent, problems, csv, gradebook } = results;
  // Where the decimal sign is a comma, spreadsheets separate cells with semicolons.
  const [separator, setSeparator] = useState((0.5).toLocaleString().includes(",") ? ";" : ",");
  const unmatched = pupils.flatMap(({ name, suggestions }) => (suggestions ? name : []));
  const warnings = [
    ...pupils.filter(({ note }) => note).map(({ name, note }) => [name, note] as const),
    ...Object.entries(problems),
  ];
  return (
    <>
      <p role="status">
        <b>{plural("{count} pupil handed in.", "{count} pupils handed in.", pupils.length)}</b>{" "}
        {absent.length > 0 &&
          pupils.length > 0 &&
          t("Nothing from {names}.", { names: list(absent) })}
      </p>
      {warnings.length > 0 && (
        <details open={warnings.length < 5}>
          <summary>
            {plural("{count} thing to check", "{count} things to check", warnings.length)}
          </summary>
          <ul class="rows">
            {warnings.map(([subject, words]) => (
              <li>
                <div>
                  {subject} <small>{words}</small>
                </div>
              </li>
            ))}
          </ul>
        </details>
      )}
      {quizzes.map((work) => (
        <QuizResults key={work.title} {...{ work, pupils }} />
      ))}
      {games.map((work) => (
        <GameResults key={work.title} {...{ work, pupils }} />
      ))}
      {pupils.length > 0 && (
        <div class="hand-out">
          <Select
            label={t("Separator for the CSV")}
            value={separator}
            options={[
              { name: ",", label: t("Commas") },
              { name: ";", label: t("Semicolons") },
            ]}
            onChange={setSeparator}
          />
          <Button
            label={t("Download the CSV")}
            isPrimary
            onClick={() => saveAs("class", "csv", csv[separator] ?? "")}
          />
          {gradebook && (
            <>
              <Button
                label={t("Download for a gradebook")}
                onClick={() => saveAs("gradebook", "csv", gradebook)}
              />
              <small>
                {t("That is your class list with the marks added, for Moodle or Canvas to import.")}{" "}
                {unmatched.length > 0 && (
                  <b>
                    {t("It leaves out {names}. Match each name under “Who is who?” above.", {
                      names: list(unmatched),
                    })}
                  </b>
                )}
              </small>
            </>
          )}
        </div>
      )}
    </>
  );
}
