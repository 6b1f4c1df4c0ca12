import { useState } from "preact/hooks";
import type { ScormKit, TeachAction } from "../../runtime/generated";
import { FailureError } from "../../runtime/progress";
import { useWords } from "../../components/words";
import { failureText } from "../../pages/troubles";
import { Problem } from "./fields";
import { useTeaching } from "./teaching";
import { fetchKit, zipOf } from "./scormZip";

function save(title: string, zip: Blob): void {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(zip);
  link.download = `${Array.from(stem).slice(0, 60).join("") || "yahtzee"}-scorm.zip`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Makes a SCORM package. `request` says what Python is to put in it. */
export function Gradebook(props: {
  request: (kit: ScormKit) => TeachAction | Promise<TeachAction>;
}) {
  const words = useWords();
  const { t } = words;
  const { python } = useTeaching();
  const [state, set] = useState<{ isBusy?: true; problem?: string; marking?: string }>({});
  const make = async () => {
    set({ isBusy: true });
    try {
      const { plan, error } = await python.ask(await props.request(await fetchKit()));
      if (plan) save(plan.title, await zipOf(plan));
      set({ problem: error, marking: plan?.marking });
    } catch (error) {
      const isOurs = error instanceof FailureError;
      const cause = isOurs ? failureText(error.failure, words) : String(error);
      set({ problem: t("No package was made. {cause} Reload the page and try again.", { cause }) });
    }
  };
  const { isBusy, problem, marking } = state;
  return (
    <section class="hand-out" aria-label={t("Straight into the gradebook")}>
      <h2>{t("Straight into the gradebook")}</h2>
      <p>
        {t(
          "Upload one zip to Moodle, or any platform that takes SCORM 1.2. It records each pupil's score, with no files to hand in.",
        )}
      </p>

      <button class="plain" aria-disabled={!!isBusy} onClick={() => isBusy ?? void make()}>
        {isBusy ? t("Making the package…") : t("Download SCORM package")}
      </button>
      <div role="status">
        {marking && (
          <p>{t("Upload the zip as it is, without unpacking it. {marking}", { marking })}</p>
        )}
      </div>
      <Problem text={problem} />
    </section>
  );
}

/** For a quiz or a game. */
export function DocumentGradebook({ document }: { document?: string }) {
  if (!document) return null;
  return <Gradebook key={document} request={(kit) => ({ type: "scorm_work", kit, document })} />;
}
