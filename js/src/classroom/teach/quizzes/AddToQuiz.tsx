import { useWords } from "../../../components/words";
import type { Contents } from "../drafts";
import { Problem } from "../fields";
import { useAnswer, useTeaching } from "../teaching";

/** A question has come from the analysis board. `id` is its quiz, packed as in a link. */
export function AddToQuiz({ id: packed }: { id: string }) {
  const { t, plural } = useWords();
  const { drafts, offerings } = useTeaching();
  const answer = useAnswer({ type: "open_link", link: `quiz=${packed}` });
  const added = answer?.draft?.exercises;
  const addTo = (id?: string) => {
    // Read afresh, so that it builds on what another tab wrote.
    const old: Contents = drafts.read(id ?? "") ?? { title: "", exercises: [] };
    const kept = drafts.write({ ...old, exercises: [...old.exercises, ...(added ?? [])] }, id);
    drafts.unopened.set(kept.id, answer?.unopened ?? []);
    // In place of this address, so that neither Back nor a reload offers it again.
    location.replace(`#quiz=${kept.id}`);
  };
  const roomy = drafts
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
          {roomy.map(({ id, title, exercises }) => (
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
