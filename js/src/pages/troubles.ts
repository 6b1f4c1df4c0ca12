/** Words for what goes wrong around a table. */

import type { Failure } from "../runtime/progress";
import type { Translator } from "../components/translator";
import type { RestoreProblem } from "../storage/backup";
import type { Trouble } from "../storage/lessonWork";

/**
 * `forked`: another tab moved on in the same game, so this one was stored beside it.
 * `copied`: a file or a link brought another version of a stored game.
 */
export type Warning = "blocked" | "full" | "unreachable" | "forked" | "copied" | "deleted";

export function failureText(failure: Failure, { t }: Translator): string {
  switch (failure.cause) {
    case "sandbox":
      return t("This frame can't run Python. Its sandbox needs {permissions}.", {
        permissions: '"allow-scripts allow-same-origin"',
      });
    case "silence":
      return t("Python didn't start.");
    case "crash":
      return t("Python stopped: {detail}", failure);
    case "script":
      return t("{file} didn't download.", failure);
    case "connection":
      return t("{file} didn't download: no connection.", failure);
    case "stall":
      return t("{file} didn't download: it stalled.", failure);
    case "size":
      return t("{file} didn't download: it was cut short, or something else came.", failure);
    case "status":
      return t("{file} didn't download: the server answered {status}.", failure);
    case "browser":
      return t("{file} didn't download: {detail}.", failure);
  }
}

export function warningText(warning: Warning, { t }: Translator): string {
  switch (warning) {
    case "blocked":
      return t("This browser blocks storage here, so the game won't survive a reload.");
    case "full":
      return t(
        "Storage is full, so this game isn't being saved. Download it, or delete old games.",
      );
    case "unreachable":
      return t("Your saved games can't be reached just now. If this lasts, reload the page.");
    case "forked":
      return t("Another tab moved on in this game, so this one was saved beside it.");
    case "copied":
      return t("You have played this game further, under Games. This is a copy of it.");
    case "deleted":
      return t("That game was deleted. This is a new one.");
  }
}

/** Why nothing of a backup was restored. */
export function unrestoredText(problem: RestoreProblem, name: string, { t }: Translator): string {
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

export function unkeptText(trouble: Trouble, { t }: Translator): string {
  return trouble === "blocked"
    ? t("This browser blocks storage here, so your work won't be kept when you leave.")
    : t("Storage is full, so this work won't be kept when you leave. Download it first.");
}

export const unopenedText = (problem: string, { t }: Translator): string =>
  t("Your earlier work here was kept, but can't be opened. {problem}", { problem });
