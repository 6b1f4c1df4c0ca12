import { useRef, useState } from "preact/hooks";
import { saveWork } from "../../components/files";
import { useSource } from "../../components/hooks";
import { useWords } from "../../components/words";
import type { LessonPupils } from "../../storage/lessonPupils";
import { NameField } from "../../storage/pupils/NameField";
import { Whose } from "../../storage/pupils/Whose";
import { lessonFile } from "./handIn";
import type { LessonPage } from "./lessonPage";

interface Props {
  page: LessonPage;
  pupils: LessonPupils;
}

const signing =
  ({ page, pupils }: Props) =>
  (name: string) => {
    pupils.sign(name);
    page.changed();
  };

function isArrival(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate";
}

/** At the top of a lesson. Someone who learns alone gives no name, and is never asked to choose. */
export function LessonWhose({
  page,
  pupils,
  onSwitch,
}: Props & { onSwitch: (id: string | null) => void }) {
  const { t } = useWords();
  useSource(page);
  const [isChoosing, setChoosing] = useState(() => !!pupils.pupil && isArrival());
  const error = pupils.hasFailedToSwitch
    ? t(
        "This browser can't keep two people's work, so nothing has changed. Hand this work in, and then choose Start this lesson afresh, at the foot of the page.",
      )
    : "";
  return (
    <Whose
      {...{ isChoosing, error, onSwitch }}
      pupil={pupils.pupil}
      hasWork={pupils.hasWork}
      others={pupils.others()}
      onSign={pupils.isNameFixed ? undefined : signing({ page, pupils })}
      onChoosing={setChoosing}
    />
  );
}

/** At its foot. */
export function HandIn({ page, pupils, title }: Props & { title: string }) {
  const { t } = useWords();
  useSource(page);
  const form = useRef<HTMLDivElement>(null);
  const [isRefused, setRefused] = useState(false);
  const download = () => {
    const field = form.current?.querySelector("input");
    const signature = pupils.sign(field?.value);
    const { pupil } = signature;
    setRefused(!pupil);
    pupils.isNameFixed = !!pupil;
    page.changed();
    if (pupil) saveWork(pupil, title, lessonFile(signature, title, page.steps));
    else field?.focus();
  };
  const onKeyDown = ({ key, isComposing, target }: KeyboardEvent) => {
    if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) download();
  };
  // Not a <form>: a sandboxed frame without allow-forms would never submit it.
  return (
    <div class="whose" ref={form} onKeyDown={onKeyDown}>
      <section aria-labelledby="hand-in-title">
        <h2 id="hand-in-title">{t("Hand in this lesson")}</h2>
        <p>
          {t("If your teacher asks for it, one file holds your answers and games on this page.")}
        </p>
        {pupils.isNameFixed ? (
          <p>{t("The file will have the name {name}.", { name: pupils.pupil })}</p>
        ) : (
          <NameField pupil={pupils.pupil} onSign={signing({ page, pupils })} />
        )}
        {/* Leaving the field signs, which would move the button between press and release. */}
        <button onMouseDown={(event) => event.preventDefault()} onClick={download}>
          {t("Download my work")}
        </button>
        {isRefused && !pupils.pupil && (
          <p role="alert">{t("Type your name first, so that your teacher knows whose this is.")}</p>
        )}
      </section>
    </div>
  );
}
