import { useState } from "preact/hooks";
import { KeptChoices } from "../../storage/choices";

/** A form's choices, which outlast a reload, so that a link made yesterday can be had again. */
export function useRemembered<Choices extends object>(name: string, usual: () => Choices) {
  const kept = new KeptChoices<Choices>(`yahtzee-widget:teach:${name}`);
  const [choices, setChoices] = useState(() => kept.write(kept.read(usual())));
  return [
    choices,
    (change: Partial<Choices>) => setChoices(kept.write({ ...choices, ...change })),
  ] as const;
}

/** It names dice, and rolls none: Python does that from the number. */
export const freshNumber = () => String(1000 + Math.floor(Math.random() * 999_000));
