import { useRef } from "preact/hooks";
import type { MatState } from "../../runtime/generated";
import { Card } from "../../components/Card";
import { useWords } from "../../components/words";
import type { BoardProps } from "../board";
import { useFlight } from "./flight";
import { Home } from "./Home";

/** The hexagon's corners, clockwise from the left. Side n runs from corner n to the next. */
const CORNERS = ["0,50", "21,0", "79,0", "100,50", "79,100", "21,100", "0,50"];

/** The six-sided mat of Free for All, and the log of what happened on it. */
export function Mat({ traits, session, board: mat }: BoardProps<MatState>) {
  const { t } = useWords();
  const { _state: state } = traits;
  const root = useRef<HTMLDivElement>(null);
  useFlight(root, state.move_count, session.advanced);
  const seatAt = (side: number) => mat.homes.findIndex((home) => home.side === side);
  return (
    <div class="free-for-all">
      <div
        class="mat"
        ref={root}
        data-crowded={mat.homes.length > 3}
        data-anted={session.advanced && mat.just_anted > 0}
      >
        <svg class="sides" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {CORNERS.slice(1).map((corner, side) => (
            <polygon data-seat={seatAt(side)} points={`50,50 ${CORNERS[side] ?? ""} ${corner}`} />
          ))}
        </svg>
        <div class="centre" role="group" aria-label={t("Centre")}>
          <p class="pile">{t("{pile} deck", { pile: <b class="deck">{mat.cards_left}</b> })}</p>
          {mat.ending && <p class="ending">{mat.ending}</p>}
          {!mat.ending &&
            mat.centre.map((card, slot) => (
              <Card
                card={card}
                target={`centre:${slot}`}
                canPress={card.worth !== null && state.mode === "play"}
                hinted={state.hint?.target === `centre:${slot}`}
                odds={state.odds?.[`centre:${slot}`]}
                onPress={() => void session.ask({ type: "take", slot })}
              />
            ))}
          <p class="pile">
            {t("{pile} chips", { pile: <b class="chip">{mat.chips_left}</b> })}
            <small>{t("1 point each")}</small>
          </p>
        </div>
        {mat.homes.map((home, seat) => (
          <Home {...{ traits, session, seat, home }} />
        ))}
      </div>
      <div class="log" role="group" aria-label={t("What happened, newest first")} tabIndex={0}>
        <small>{t("Yahtzee cards left: {count}", { count: mat.yahtzee_cards })}</small>
        <ul>
          {mat.log.toReversed().map((line) => (
            <li>{line}</li>
          ))}
          {!mat.log.length && (
            <li>{t("Win a card, and it is banked if nobody steals it before your next turn.")}</li>
          )}
        </ul>
      </div>
    </div>
  );
}
