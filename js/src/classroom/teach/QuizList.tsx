/** The Quiz tab outside the editor: the teacher's quizzes, and the ways to start or add to one. */

import { useState } from "preact/hooks";
import { Button, FileButton, TextField } from "../../components/controls";
import { base64Of, limitedToDocumentSize, saveAs } from "../../components/files";
import { useKeptFocus, useRedraw, useWords } from "../../components/hooks";
import { Problem, Section } from "../../components/Panel";
import { describeUnreadable, Unreadables } from "../../storage/Unreadables";
import { plainDraft, VERSION, type DraftContents, type StoredDraft } from "./drafts";
import { useAnswer, useNewDraft, useTeaching } from "./teaching";

export function QuizList() {
  const { t, plural, dateTime } = useWords();
  const { drafts, offerings } = useTeaching();
  const { problem, begin, open } = useNewDraft();
  const [link, setLink] = useState("");
  // Deleting for good takes two clicks. This is the id of the draft that has had the first.
  const [confirming, setConfirming] = useState("");
  const quizzes = drafts.all();
  const deleted = drafts.deleted();
  const unreadable = drafts.unreadable();
  const redraw = useRedraw();
  const root = useKeptFocus();
  const setDeleted = (id: string, isDeleted: boolean) => {
    drafts.setDeleted(id, isDeleted);
    setConfirming("");
    redraw();
  };
  const deleteButton = (id: string) => (
    <Button
      label={confirming === id ? t("Delete?") : "×"}
      aria-label={confirming === id ? undefined : t("Delete for good")}
      onClick={() => {
        if (confirming === id) drafts.deleteForGood(id);
        setConfirming(confirming === id ? "" : id);
      }}
    />
  );
  const about = ({ mode, exercises, updated }: StoredDraft) => (
    <small>
      {mode === "test" && <>{t("Test")} · </>}
      {plural("{count} question", "{count} questions", exercises.length)}
      {updated > 0 && ` · ${dateTime(new Date(updated))}`}
    </small>
  );
  const openFile = async (file: File) =>
    open({ type: "open_file", name: file.name, data: await base64Of(limitedToDocumentSize(file)) });
  return (
    <div ref={root} style={{ display: "contents" }}>
      <h2>{t("Make a quiz")}</h2>
      <p>{t("Write your own questions, or pick some dice to ask about. You need no account.")}</p>
      <Button label={t("New quiz")} isPrimary onClick={() => begin({ title: "", exercises: [] })} />
      <a href="../play/?analyse=1">{t("Find a question on the analysis board")}</a>
      {quizzes.length > 0 && (
        <Section title={t("Your quizzes")}>
          <ul class="rows">
            {quizzes.map((draft) => (
              <li key={draft.id}>
                <div>
                  <a href={`#quiz=${draft.id}`}>{draft.title || t("Untitled quiz")}</a>
                  {about(draft)}
                </div>
                <Button label={t("Make a copy")} onClick={() => begin(plainDraft(draft))} />
                <Button
                  label="×"
                  aria-label={t("Delete")}
                  onClick={() => setDeleted(draft.id, true)}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {deleted.length > 0 && (
        <Section title={t("Deleted quizzes")}>
          <ul class="rows">
            {deleted.map((draft) => (
              <li key={draft.id}>
                <div>
                  {draft.title || t("Untitled quiz")} {about(draft)}
                </div>
                <Button
                  label={t("Bring back")}
                  isMain
                  onClick={() => setDeleted(draft.id, false)}
                />
                {deleteButton(draft.id)}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {unreadable.size > 0 && (
        <Section title={t("Can't be read")}>
          <Unreadables
            all={[...unreadable].map(([id, text]) => ({
              ...describeUnreadable(text, "", VERSION),
              id,
              text,
            }))}
            action={({ id, text }) => (
              <>
                <Button label={t("Download")} onClick={() => saveAs("quiz", "txt", text)} />
                {deleteButton(id)}
              </>
            )}
          />
        </Section>
      )}
      <Section title={t("Start from one of ours")}>
        <div class="tiles">
          {offerings.ready_made.map(({ about, draft }) => (
            <button data-once onClick={() => begin(draft)}>
              <b>{draft.title}</b> <small>{about}</small>
            </button>
          ))}
        </div>
      </Section>
      <details>
        <summary>{t("Reopen a quiz from a link or a file")}</summary>
        <TextField label={t("The quiz's link")} value={link} onChange={setLink} />
        <div class="items">
          <Button
            label={t("Open the link")}
            onClick={() => void open({ type: "open_link", link })}
          />
          <FileButton label={t("Open a file")} onPicked={openFile} />
        </div>
      </details>
      <Problem text={problem} />
    </div>
  );
}

/**
 * Asks which quiz gets a question from the analysis board. `id` is that question, encoded as in a
 * quiz's link.
 */
export function AddToQuiz({ id: packed }: { id: string }) {
  const { t, plural } = useWords();
  const { drafts, offerings } = useTeaching();
  const answer = useAnswer({ type: "open_link", link: `quiz=${packed}` });
  const added = answer?.draft?.exercises;
  const addTo = (id?: string) => {
    // Read afresh, so that changes made in another tab aren't lost.
    const old: DraftContents = drafts.read(id ?? "") ?? { title: "", exercises: [] };
    const written = drafts.write({ ...old, exercises: [...old.exercises, ...(added ?? [])] }, id);
    drafts.unopened.set(written.id, answer?.unopened ?? []);
    // Replaces this address, so that neither Back nor a reload adds the question again.
    location.replace(`#quiz=${written.id}`);
  };
  const withSpace = drafts
    .all()
    .filter(({ exercises }) => exercises.length + (added?.length ?? 0) <= offerings.most_exercises);
  return (
    <>
      <h2>{t("Add the position to a quiz")}</h2>
      <Problem text={answer?.error} />
      {added && (
        <div class="tiles">
          <button data-once onClick={() => addTo()}>
            <b>{t("New quiz")}</b> <small>{t("It starts with this question.")}</small>
          </button>
          {withSpace.map(({ id, title, exercises }) => (
            <button key={id} data-once onClick={() => addTo(id)}>
              <b>{title || t("Untitled quiz")}</b>{" "}
              <small>{plural("{count} question", "{count} questions", exercises.length)}</small>
            </button>
          ))}
        </div>
      )}
      <a href="#quiz">{t("All your quizzes")}</a>
    </>
  );
}
