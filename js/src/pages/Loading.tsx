import type { PythonWorker } from "../runtime/pythonWorker";
import { Meter } from "../components/Meter";
import { useWords } from "../components/words";
import { failureText } from "./troubles";

/** How far Python has got with starting, or why it stopped. */
export function Loading({ worker, hasEarlyTap }: { worker: PythonWorker; hasEarlyTap: boolean }) {
  const words = useWords();
  const { t } = words;
  const { progress } = worker;
  if (progress.phase === "failed") {
    return (
      <div class="notice failed" role="alert">
        <span>{failureText(progress.failure, words)}</span>
        <button class="plain" onClick={() => worker.start()}>
          {t("Retry")}
        </button>
      </div>
    );
  }
  const percent = progress.phase === "downloading" ? Math.floor(100 * progress.share) : 100;
  const doing =
    percent < 100 ? t("Getting Python: {percent}%.", { percent }) : t("Starting Python…");
  const text = hasEarlyTap ? [doing, t("Your tap will count.")].join(" ") : doing;
  return (
    <p class="notice calm">
      {text}
      <Meter label={t("Getting Python")} value={percent} goal={100} outcome={text} />
    </p>
  );
}
