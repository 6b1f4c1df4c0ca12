import type { GameState } from "../../runtime/generated";
import { useWords } from "../../components/words";
import { Name } from "../Name";

export function Standings({ state: own }: { state: GameState }) {
  const { t } = useWords();
  const { standings, board } = own._scene;
  const state = { ...own, ...(board.kind === "pad" && board.rival) };
  const ordinals = [t("1st"), t("2nd"), t("3rd"), t("4th"), t("5th"), t("6th")];
  return (
    <ol class="standings" aria-label={t("Final standings")} data-count={standings.length}>
      {standings.map(({ seat, place }) => (
        <li data-place={place}>
          {standings.length > 1 && <span class="place">{ordinals[place - 1]}</span>}{" "}
          <Name state={state} seat={seat} /> <b>{state.totals[state.players[seat] ?? ""]}</b>
        </li>
      ))}
    </ol>
  );
}
