/** Work that a teacher handed out, of which one device may have several pupils' attempts. */

import type { Summary } from "../../runtime/generated";
import { isGame, isOnSetDice, type Head } from "../../storage/entry";

export function pupilOf(summary: Summary): string {
  // An older entry's summary has no pupil.
  if (!("players" in summary)) return ("pupil" in summary && summary.pupil) || "";
  return summary.players.flatMap(({ name, bot }) => (bot ? [] : name)).join(", ");
}

export const isAttempt = (head: Head): boolean =>
  isGame(head) ? isOnSetDice(head.link) : head.summary.game === "quiz";
