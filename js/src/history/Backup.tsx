/** The foot of the Games panel: Back up and Restore, with their results. */

import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, FileButton } from "../components/controls";
import { saveAs } from "../components/files";
import type { Translator } from "../components/translator";
import { useWords } from "../components/hooks";
import { Section } from "../components/Panel";
import { Python } from "../runtime/workerClient";
import { backUp, restore, type Report, type RestoreProblem } from "../storage/backup";
import { KeptRulesStore } from "../storage/keptRules";
import { Unreadables, type Unreadable } from "../storage/Unreadables";
import type { PageHost } from "../table/pageHost";

/** Python replays each save to check it, and takes about a second over this many. */
const BATCH = 100;

const calm = (text: ComponentChild) => <p class="notice calm">{text}</p>;
const bad = (text: string) => <p class="notice">{text}</p>;

interface Props {
  page: PageHost;
  /** How many rows the history has. */
  count: number;
  onRestored: () => void;
}

export function Backup({ page, count, onRestored }: Props) {
  const words = useWords();
  const { t, plural, grouped } = words;
  const { storage } = page.autosave;
  const [isPersistent, setPersistent] = useState(false);
  const [result, show] = useState<ComponentChild>(null);
  useEffect(() => {
    if ("storage" in navigator)
      void navigator.storage.persisted().then(setPersistent, () => undefined);
  }, []);
  // The result is below the list of games, so a restore would push it out of view.
  const resultBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (result) resultBox.current?.scrollIntoView({ block: "nearest" });
  }, [result, count]);
  const check = async (saves: string[]) => {
    const python = new Python(page.worker, page.words.language);
    const problems: string[] = [];
    while (problems.length < saves.length) {
      const done = problems.length;
      const bar = <progress aria-label={t("Restoring…")} value={done} max={saves.length} />;
      show(calm([t("Restoring…"), " ", bar]));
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
    const leftOut = plural(
      "{count} more entry can't be read. The backup has only what is left of it.",
      "{count} more entries can't be read. The backup has only what is left of them.",
      unreadable.length,
    );
    show(
      <>
        {calm(t("Games in the backup: {count}.", { count: grouped(games) }))}
        {unreadable.length > 0 && <Losses text={leftOut} all={unreadable} />}
      </>,
    );
  };
  return (
    <Section class="backup" title={t("Backup")}>
      <small>
        {isPersistent
          ? t("Your games are only in this browser. It keeps them until you clear its data.")
          : t(
              "Your games are only in this browser, which may clear them when it is short of room.",
            )}{" "}
        {t("Safari may delete them after seven days without a visit.")}
      </small>
      <div class="items">
        {count + new KeptRulesStore().all().length > 0 && (
          <Button label={t("Back up")} onClick={() => void onBackUp()} />
        )}
        <FileButton label={t("Restore")} onPicked={onPicked} />
      </div>
      <div class="result" aria-live="polite" ref={resultBox}>
        {result}
      </div>
    </Section>
  );
}

/** An error, over a list of the entries that it is about. */
export function Losses({ text, all }: { text: string; all: Unreadable[] }) {
  return (
    <>
      {bad(text)}
      {all.length > 0 && <Unreadables all={all} />}
    </>
  );
}

function RestoreReport({ report }: { report: Report }) {
  const words = useWords();
  const { t, grouped } = words;
  const { games, others, rules, notRestored, isCutShort, hasDamagedAttempts } = report;
  return (
    <>
      <p class="notice calm">
        <b>{t("Games")}</b> <br />
        {countsText(games, words)}
      </p>
      {Object.values(others).some(Boolean) && (
        <p class="notice calm">
          <b>{t("Quizzes, dice labs and games not yet begun")}</b> <br />
          {countsText(others, words)}
        </p>
      )}
      {rules.restored > 0 &&
        calm(t("Kept house rules, now in this browser: {count}.", { count: rules.restored }))}
      {rules.lost > 0 &&
        bad(t("Kept house rules that couldn't be restored: {count}.", { count: rules.lost }))}
      {isCutShort && (
        <p class="notice">
          {t("The file is cut short, so its oldest games may be missing. Try another copy of it.")}
        </p>
      )}
      {hasDamagedAttempts && (
        <p class="notice">
          {t(
            "The file's record of which dice were played is damaged, so some games may count differently.",
          )}
        </p>
      )}
      {notRestored.length > 0 && (
        <Losses
          text={t("Not restored: {count}.", { count: grouped(notRestored.length) })}
          all={notRestored}
        />
      )}
    </>
  );
}

function countsText(counts: Report["games"], { t, grouped }: Translator): string {
  const { ahead, beside, known } = counts;
  const sentences = [
    t("Restored: {added}. Already here: {known}.", {
      added: grouped(counts.new),
      known: grouped(known),
    }),
    ahead && t("Brought up to date: {count}.", { count: grouped(ahead) }),
    beside && t("Added beside a different version: {count}.", { count: grouped(beside) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Why nothing of a backup was restored. */
function unrestoredText(problem: RestoreProblem, name: string, { t }: Translator): string {
  switch (problem) {
    case "large":
      return t("{name} is larger than any backup. Choose a file that Back up made.", { name });
    case "other":
      return t("{name} is not a backup. To open one saved game, choose Open under Menu.", { name });
    case "newer":
      return t("{name} is from a newer version. Reload this page, and try again.", { name });
    case "damaged":
      return t("{name} is damaged, so nothing was restored. Try another copy of it.", { name });
    case "full":
      return t("The browser has no room for {name}, so nothing was restored.", { name });
    case "blocked":
      return t("This browser blocks storage here, so nothing was restored.");
    case "unreachable":
      return t("The browser's storage stopped answering. Restore {name} again.", { name });
  }
}
