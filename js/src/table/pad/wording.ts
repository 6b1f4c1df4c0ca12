/** What is said of one box on one sheet. */

import type { Translator } from "../../components/translator";
import type { Place } from "./places";

/** The few words under a box's name. `place` leads its `row`, which in Triple has three. */
export function noteOn(
  place: Place,
  row: Place[],
  armed: boolean,
  { t }: Translator,
): string | undefined {
  const { filled, barred, offer, odds } = place;
  if (filled !== undefined)
    return row.every((one) => one.filled === 0) ? t("Scratched") : t("Filled");
  if (armed) return t("Tap again for 0");
  if (barred !== undefined) return barred;
  if (offer?.bonus) {
    const bonuses = row.flatMap((one) => one.offer?.bonus ?? []);
    const [least, most] = [Math.min(...bonuses), Math.max(...bonuses)];
    return least < most
      ? t("+{least} to {most} bonus", { least, most })
      : t("+{bonus} bonus", { bonus: most });
  }
  if (!odds) return undefined;
  if (place.isUpper) return t("Three or more: {odds}", { odds });
  // The dice fit already, so bare odds would seem to deny the offer.
  return offer?.points ? t("If you roll: {odds}", { odds }) : t("Odds {odds}", { odds });
}

/** A box's name, for a player who has several sheets. */
export function onSheet(box: string, sheet: number, { t }: Translator): string {
  if (sheet === 0) return t("{box}, first sheet", { box });
  return sheet === 1 ? t("{box}, second sheet", { box }) : t("{box}, third sheet", { box });
}

/** For a screen reader. */
export function spoken(box: string, place: Place, armed: boolean, words: Translator): string {
  const { t, list } = words;
  const { filled, odds } = place;
  if (filled !== undefined) return t("{box}: filled with {points}", { box, points: filled });
  if (armed) return t("{box}: press again to scratch", { box });
  const open = spokenWhileOpen(box, place, words);
  if (!odds) return open;
  return list([
    open,
    place.isUpper ? t("odds of three or more {odds}", { odds }) : t("odds {odds}", { odds }),
  ]);
}

function spokenWhileOpen(box: string, { barred, offer }: Place, { t }: Translator): string {
  if (barred !== undefined) return t("{box}: {reason}", { box, reason: barred });
  if (!offer) return t("{box}: open", { box });
  const values = { box, ...offer };
  if (offer.counts === offer.points) {
    return offer.bonus
      ? t("{box}: score {points}, and a bonus of {bonus}", values)
      : t("{box}: score {points}", values);
  }
  return offer.bonus
    ? t("{box}: score {points}, which counts {counts}, and a bonus of {bonus}", values)
    : t("{box}: score {points}, which counts {counts}", values);
}
