import type { Session } from "../../session";
import type { HomeScene, State } from "../../state";
import { Name } from "../Name";
import { Throw } from "../Throw";
import { Card } from "./Card";

interface Props {
  state: State;
  session: Session;
  seat: number;
  home: HomeScene;
}

/** A player's side of the mat: their banked points, and the card that can still be stolen. */
export function Home({ state, session, seat, home }: Props) {
  const { _scene: scene } = state;
  const { won, cards, chips, just_banked: banked } = home;
  const player = state.players[seat] ?? "";
  const target = `home:${seat}`;
  const tally = `${cards} card${cards === 1 ? "" : "s"}, ${chips} chip${chips === 1 ? "" : "s"}`;
  return (
    <div
      class="home"
      role="group"
      aria-label={`Home of ${player}`}
      data-side={home.side}
      data-seat={seat}
      data-turn={seat === scene.seat}
    >
      <p class="owner" title={tally}>
        <Name state={state} seat={seat} /> <b>{state.totals[player]}</b>
      </p>
      {won ? (
        <>
          <Card
            card={won.card}
            target={target}
            place={`on the home of ${player}`}
            verb="Steal"
            canPress={won.card.worth !== null && scene.mode === "play"}
            hinted={scene.hint?.target === target}
            odds={scene.odds?.[target]}
            onPress={() => void session.ask({ type: "steal", player })}
          />
          <Throw dice={won.mark} label="Mark: " />
        </>
      ) : (
        <p class="vacant">
          {banked > 0 && <b class={session.advanced ? "banked new" : "banked"}>+{banked} banked</b>}
          {tally}
        </p>
      )}
    </div>
  );
}
