import type { GameTraits } from "../../runtime/generated";
import { Throw } from "../../components/Throw";
import { useWords } from "../../components/words";
import { Name } from "../Name";

export function RollOff({ traits }: { traits: GameTraits }) {
  const { t } = useWords();
  const { roll_off: throws, seat: starter } = traits._state;
  return (
    <ul class="roll-off" aria-label={t("Roll-off")} data-count={throws.length}>
      {throws.map(({ seat, dice, totals }) => (
        <li data-starts={seat === starter}>
          <Name traits={traits} seat={seat} /> <b>{totals.join(" › ")}</b>
          <Throw dice={dice} />
        </li>
      ))}
    </ul>
  );
}
