import { useWords } from "./words";
import { Face } from "./Face";

interface Props {
  dice: number[];
  /** For a screen reader, from the list of faces. */
  label?: (faces: string) => string;
}

/** Small dice, to look at and not to press. */
export function Throw({ dice, label }: Props) {
  const faces = useWords().list(dice.filter(Boolean));
  return (
    <span class="throw" role="img" aria-label={label?.(faces) ?? faces}>
      {dice.map((face) => (
        <Face face={face} />
      ))}
    </span>
  );
}
