import { Face } from "./Face";

/** Small dice, to look at and not to press. */
export function Throw({ dice, label = "" }: { dice: number[]; label?: string }) {
  return (
    <span class="throw" role="img" aria-label={label + dice.filter(Boolean).join(", ")}>
      {dice.map((face) => (
        <Face face={face} />
      ))}
    </span>
  );
}
