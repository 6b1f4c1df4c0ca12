import { useRef } from "preact/hooks";
import type { Session } from "../../session";
import type { MatScene, State } from "../../state";
import { Card } from "./Card";
import { useFlight } from "./flight";
import { Home } from "./Home";

/** The hexagon's corners, clockwise from the left. Side n runs from corner n to the next. */
const CORNERS = ["0,50", "21,0", "79,0", "100,50", "79,100", "21,100", "0,50"];

/** The six-sided mat of Free for All, and the log of what happened on it. */
export function Mat({ state, session, mat }: { state: State; session: Session; mat: MatScene }) {
  const { _scene: scene } = state;
  const root = useRef<HTMLDivElement>(null);
  useFlight(root, scene.move_count, session.advanced);
  const seatAt = (side: number) => mat.homes.findIndex((home) => home.side === side);
  return (
    <div class="free-for-all">
      <div class="mat" ref={root} data-anted={session.advanced && mat.just_anted > 0}>
        <svg class="sides" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {CORNERS.slice(1).map((corner, side) => (
            <polygon data-seat={seatAt(side)} points={`50,50 ${CORNERS[side] ?? ""} ${corner}`} />
          ))}
        </svg>
        <div class="centre" role="group" aria-label="Centre">
          <p class="pile">
            <b class="deck">{mat.cards_left}</b> deck
          </p>
          {mat.centre.map((card, slot) => (
            <Card
              card={card}
              target={`centre:${slot}`}
              place="in the centre"
              verb="Take"
              canPress={card.worth !== null && scene.mode === "play"}
              hinted={scene.hint?.target === `centre:${slot}`}
              odds={scene.odds?.[`centre:${slot}`]}
              onPress={() => void session.ask({ type: "take", slot })}
            />
          ))}
          <p class="pile">
            <b class="chip">{mat.chips_left}</b> chips
          </p>
        </div>
        {mat.homes.map((home, seat) => (
          <Home {...{ state, session, seat, home }} />
        ))}
      </div>
      <div class="log" role="group" aria-label="What happened, newest first" tabIndex={0}>
        <small>Yahtzee cards left: {mat.yahtzee_cards}</small>
        <ul>
          {mat.log.toReversed().map((line) => (
            <li>{line}</li>
          ))}
          {!mat.log.length && (
            <li>Win a card, and it is banked if nobody steals it before your next turn.</li>
          )}
        </ul>
      </div>
    </div>
  );
}
