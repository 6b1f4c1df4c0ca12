import type { HomeScene, GameState } from "../../runtime/generated";
import { Card } from "../../components/Card";
import { Throw } from "../../components/Throw";
import { useWords } from "../../components/words";
import { Name } from "../Name";
import type { Session } from "../session";

interface Props {
  state: GameState;
  session: Session;
  seat: number;
  home: HomeScene;
}

/** A player's side of the mat: their banked points, and the card that can still be stolen. */
export function Home({ state, session, seat, home }: Props) {
  const { t, plural, list } = useWords();
  const { _scene: scene } = state;
  const { won, cards, chips, just_banked: banked } = home;
  const player = state.players[seat] ?? "";
  const target = `home:${seat}`;
  const tally = list([
    plural("{count} card", "{count} cards", cards),
    plural("{count} chip", "{count} chips", chips),
  ]);
  return (
    <div
      class="home"
      role="group"
      aria-label={t("Home of {player}", { player })}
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
            owner={player}
            canPress={won.card.worth !== null && scene.mode === "play"}
            hinted={scene.hint?.target === target}
            odds={scene.odds?.[target]}
            onPress={() => void session.ask({ type: "steal", player })}
          />
          <Throw dice={won.mark} label={(dice) => t("Mark: {dice}", { dice })} />
        </>
      ) : (
        <p class="vacant">
          {banked > 0 && (
            <b class={session.advanced ? "banked new" : "banked"}>
              {t("+{points} banked", { points: banked })}
            </b>
          )}
          {tally}
        </p>
      )}
    </div>
  );
}
