import type { GameTraits } from "../../runtime/generated";
import { useWords } from "../../components/words";
import { Name } from "../Name";

export function Standings({ traits: own }: { traits: GameTraits }) {
  const { t } = useWords();
  const { standings, board } = own._state;
  const traits = { ...own, ...(board.kind === "pad" && board.rival) };
  const ordinals = [t("1st"), t("2nd"), t("3rd"), t("4th"), t("5th"), t("6th")];
  return (
    <ol class="standings" aria-label={t("Final standings")} data-count={standings.length}>
      {standings.map(({ seat, place }) => (
        <li data-place={place}>
          {standings.length > 1 && <span class="place">{ordinals[place - 1]}</span>}{" "}
          <Name traits={traits} seat={seat} /> <b>{traits.totals[traits.players[seat] ?? ""]}</b>
        </li>
      ))}
    </ol>
  );
}
