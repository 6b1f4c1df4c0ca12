import { useRef, useState } from "preact/hooks";
import { base64Of, documentPart, saveAs } from "../../../components/files";
import { useKeptFocus, useRedraw } from "../../../components/hooks";
import { FileButton } from "../../../components/FileButton";
import { useWords } from "../../../components/words";
import { Unreadables } from "../../../pages/history/Unreadables";
import { describe } from "../../../storage/unreadable";
import { bare, VERSION, type KeptDraft } from "../drafts";
import { Problem, TextField } from "../fields";
import { useTeaching } from "../teaching";
import { useOpening } from "./opening";

export function QuizList() {
  const { t, plural, dateTime } = useWords();
  const { drafts, offerings } = useTeaching();
  const { problem, begin, open } = useOpening();
  const [link, setLink] = useState("");
  const [doomed, doom] = useState("");
  const kept = drafts.all();
  const deleted = drafts.deleted();
  const unreadable = drafts.unreadable();
  const redraw = useRedraw();
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const setDeleted = (id: string, isDeleted: boolean) => {
    drafts.setDeleted(id, isDeleted);
    doom("");
    redraw();
  };
  const eraser = (id: string) => (
    <button
      class="plain"
      data-once
      aria-label={doomed === id ? undefined : t("Delete for good")}
      onClick={() => {
        if (doomed === id) drafts.deleteForGood(id);
        doom(doomed === id ? "" : id);
      }}
    >
      {doomed === id ? t("Delete?") : "×"}
    </button>
  );
  const about = ({ exercises, updated }: KeptDraft) => (
    <small>
      {plural("{count} question", "{count} questions", exercises.length)}
      {updated > 0 && ` · ${dateTime(new Date(updated))}`}
    </small>
  );
  const openFile = async (file: File) =>
    open({ type: "open_file", name: file.name, data: await base64Of(documentPart(file)) });
  return (
    <div ref={root} style={{ display: "contents" }}>
      <h2>{t("Make a quiz")}</h2>
      <p>{t("Write your own questions, or stage some dice. It needs no account and no Python.")}</p>
      <button class="primary" data-once onClick={() => begin({ title: "", exercises: [] })}>
        {t("New quiz")}
      </button>
      <a href="../play/?analyse=1">{t("Find a question on the analysis board")}</a>
      {kept.length > 0 && (
        <section aria-label={t("Your quizzes")}>
          <h3>{t("Your quizzes")}</h3>
          <ul class="rows">
            {kept.map((draft) => (
              <li key={draft.id}>
                <div>
                  <a href={`#quiz=${draft.id}`}>{draft.title || t("Untitled quiz")}</a>
                  {about(draft)}
                </div>
                <button
                  class="plain"
                  data-once
                  onClick={() =>
                    begin({ title: draft.title, exercises: draft.exercises.map(bare) })
                  }
                >
                  {t("Make a copy")}
                </button>
                <button
                  class="plain"
                  data-once
                  aria-label={t("Delete")}
                  onClick={() => setDeleted(draft.id, true)}
                >
                  ×
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {deleted.length > 0 && (
        <section aria-label={t("Deleted quizzes")}>
          <h3>{t("Deleted quizzes")}</h3>
          <ul class="rows">
            {deleted.map((draft) => (
              <li key={draft.id}>
                <div>
                  {draft.title || t("Untitled quiz")} {about(draft)}
                </div>
                <button
                  class="plain"
                  data-once
                  data-main
                  onClick={() => setDeleted(draft.id, false)}
                >
                  {t("Bring back")}
                </button>
                {eraser(draft.id)}
              </li>
            ))}
          </ul>
        </section>
      )}
      {unreadable.size > 0 && (
        <section aria-label={t("Can't be read")}>
          <h3>{t("Can't be read")}</h3>
          <Unreadables
            all={[...unreadable].map(([id, text]) => ({
              ...describe(text, "", VERSION),
              id,
              text,
            }))}
            action={({ id, text }) => (
              <>
                <button class="plain" data-once onClick={() => saveAs("quiz", "txt", text)}>
                  {t("Download")}
                </button>
                {eraser(id)}
              </>
            )}
          />
        </section>
      )}
      <section aria-label={t("Start from one of ours")}>
        <h3>{t("Start from one of ours")}</h3>
        <div class="tiles">
          {offerings.ready_made.map(({ about, draft }) => (
            <button data-once onClick={() => begin(draft)}>
              <b>{draft.title}</b> <small>{about}</small>
            </button>
          ))}
        </div>
      </section>
      <details>
        <summary>{t("Reopen a quiz from a link or a file")}</summary>
        <TextField label={t("Its link")} value={link} onChange={setLink} />
        <div class="items">
          <button class="plain" data-once onClick={() => void open({ type: "open_link", link })}>
            {t("Open the link")}
          </button>
          <FileButton label={t("Open a file")} onPicked={openFile} />
        </div>
      </details>
      <Problem text={problem} />
    </div>
  );
}
