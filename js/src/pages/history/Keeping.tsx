import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Python } from "../../runtime/python";
import { saveAs } from "../../components/files";
import { FileButton } from "../../components/FileButton";
import { useWords } from "../../components/words";
import { backUp, restore } from "../../storage/backup";
import { unrestoredText } from "../troubles";
import type { PlayPage } from "../play/playPage";
import { RestoreReport } from "./RestoreReport";
import { Unreadables } from "./Unreadables";

/** Python replays each save, so this many take it about a second. */
const BATCH = 100;

interface Props {
  page: PlayPage;
  /** How many rows the history has. */
  count: number;
  onRestored: () => void;
}

/** How safe the history is here, and a backup of it. */
export function Keeping({ page, count, onRestored }: Props) {
  const words = useWords();
  const { t, plural, grouped } = words;
  const { storage } = page.autosave;
  const [isKept, setKept] = useState(false);
  const [result, show] = useState<ComponentChild>(null);
  useEffect(() => {
    if ("storage" in navigator) void navigator.storage.persisted().then(setKept, () => undefined);
  }, []);
  // It is at the foot of a list that a restore makes longer.
  const resultBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (result) resultBox.current?.scrollIntoView({ block: "nearest" });
  }, [result, count]);
  const calm = (text: string) => <p class="notice calm">{text}</p>;
  const bad = (text: string) => <p class="notice">{text}</p>;
  const check = async (saves: string[]) => {
    const python = new Python(page.worker, page.words.language);
    const problems: string[] = [];
    while (problems.length < saves.length) {
      const done = problems.length;
      show(
        <p class="notice calm">
          {t("Restoring…")}{" "}
          <progress aria-label={t("Restoring…")} value={done} max={saves.length} />
        </p>,
      );
      problems.push(...(await python.checkSaves(saves.slice(done, done + BATCH))));
    }
    return problems;
  };
  const onPicked = async (file: File) => {
    show(calm(t("Restoring…")));
    const restored = await restore(storage, file, check);
    if (restored.problem) show(bad(unrestoredText(restored.problem, file.name, words)));
    else {
      await page.refresh();
      show(<RestoreReport report={restored} />);
    }
    onRestored();
  };
  const onBackUp = async () => {
    const backup = await backUp(storage).catch(() => null);
    if (!backup) {
      show(bad(t("Your saved games can't be reached, so no backup was made. Try again.")));
      return;
    }
    const { text, games, unreadable } = backup;
    saveAs("yahtzee-backup", "json", text);
    show(
      <>
        {calm(t("Games in the backup: {count}.", { count: grouped(games) }))}
        {unreadable.length > 0 && (
          <>
            {bad(
              plural(
                "{count} more entry can't be read. The backup has only what is left of it.",
                "{count} more entries can't be read. The backup has only what is left of them.",
                unreadable.length,
              ),
            )}
            <Unreadables all={unreadable} />
          </>
        )}
      </>,
    );
  };
  return (
    <section class="keeping" aria-label={t("Backup")}>
      <h3>{t("Backup")}</h3>
      <small>
        {isKept
          ? t("Your games are only in this browser, which has agreed to keep them.")
          : t(
              "Your games are only in this browser, which may clear them when it is short of room.",
            )}{" "}
        {t("Safari may delete them after seven days without a visit.")}
      </small>
      <div class="items">
        {count > 0 && (
          <button class="plain" data-once onClick={() => void onBackUp()}>
            {t("Back up")}
          </button>
        )}
        <FileButton label={t("Restore")} onPicked={onPicked} />
      </div>
      <div class="result" aria-live="polite" ref={resultBox}>
        {result}
      </div>
    </section>
  );
}
