import { useEffect, useState } from "preact/hooks";
import type { ScormListing } from "../../runtime/generated";
import { useWords } from "../../components/words";
import { Pick, Problem } from "./fields";
import { Gradebook } from "./Gradebook";
import { HandOut } from "./HandOut";
import { fetchKit, fetchLesson } from "./scormZip";
import { useAnswer } from "./teaching";

/** The site's lesson pages, each of which can be sent or packaged. */
export function Lessons() {
  const { t } = useWords();
  const [lessons, setLessons] = useState<ScormListing[] | "failed">([]);
  const [file, choose] = useState("");
  useEffect(() => {
    fetchKit().then(
      (kit) => setLessons(kit.lessons),
      () => setLessons("failed"),
    );
  }, []);
  if (lessons === "failed") {
    return <Problem text={t("The list of lessons didn't download. Go online, and reload.")} />;
  }
  const chosen = lessons.find((lesson) => lesson.file === file) ?? lessons[0];
  return (
    <>
      <h2>{t("A whole lesson")}</h2>
      {chosen && (
        <>
          <Pick
            label={t("Lesson")}
            value={chosen.file}
            among={lessons.map(({ file, title }) => ({ name: file, label: title }))}
            onChange={choose}
          />
          <p>{chosen.aim}</p>
          <LessonLink page={chosen.page} />
          <Gradebook
            key={chosen.file}
            request={async (kit) => ({
              type: "scorm_lesson",
              kit,
              lesson: await fetchLesson(chosen.file),
            })}
          />
        </>
      )}
    </>
  );
}

function LessonLink({ page }: { page: string }) {
  const address = new URL(`../${page}`, location.href).href;
  return <HandOut answer={useAnswer({ type: "lesson", address })} />;
}
