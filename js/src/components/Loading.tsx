/** Shows how far Python has got with starting, or why it stopped. */

import type { Failure } from "../runtime/loader";
import type { PythonWorker } from "../runtime/workerClient";
import { Meter } from "./charts";
import { Failed } from "./Panel";
import type { Translator } from "./translator";
import { useWords } from "./hooks";

interface Props {
  worker: PythonWorker;
  /** The player has tapped already, and the tap will be sent once Python is ready. */
  hasEarlyTap?: boolean;
}

/** For a player who is waiting for Python, whether it is still starting or slow to answer. */
export function Waiting(props: Props) {
  const { t } = useWords();
  if (!props.worker.isReady) return <Loading {...props} />;
  return (
    <p class="notice calm" role="alert">
      {t("Still working on that…")}
    </p>
  );
}

export function Loading({ worker, hasEarlyTap }: Props) {
  const words = useWords();
  const { t } = words;
  const { progress } = worker;
  if (progress.phase === "failed") {
    const text = failureText(progress.failure, words);
    return <Failed text={text} action={t("Retry")} onClick={() => worker.start()} />;
  }
  const percent = progress.phase === "downloading" ? Math.floor(100 * progress.share) : 100;
  const doing = percent < 100 ? t("Loading: {percent}%.", { percent }) : t("Starting…");
  const text = hasEarlyTap ? [doing, t("No need to tap again.")].join(" ") : doing;
  return (
    <p class="notice calm">
      {text}
      <Meter label={t("Loading")} value={percent} goal={100} outcome={text} />
    </p>
  );
}

export function failureText(failure: Failure, { t }: Translator): string {
  switch (failure.cause) {
    case "sandbox":
      return t(
        "The game can't run inside this page. Whoever made the page must add {permissions} to the frame's sandbox.",
        {
          permissions: '"allow-scripts allow-same-origin"',
        },
      );
    case "silence":
      return t("Loading didn't finish.");
    case "crash":
      return t("Something went wrong: {detail}", failure);
    case "script":
      return t("{file} didn't download.", failure);
    case "connection":
      return t("{file} didn't download: no connection.", failure);
    case "stall":
      return t("{file} didn't download: the connection stopped.", failure);
    case "size":
      return t("{file} didn't download: it was cut short or blocked.", failure);
    case "status":
      return t("{file} didn't download: the server answered {status}.", failure);
    case "browser":
      return t("{file} didn't download: {detail}.", failure);
  }
}
