import type { HomeState, GameTraits } from "../../runtime/generated";
import { Card } from "../../components/Card";
import { Throw } from "../../components/Throw";
import { useWords } from "../../components/words";
import { Name } from "../Name";
import type { Session } from "../session";

interface Props {
  traits: GameTraits;
  session: Session;
  seat: number;
  home: HomeState;
}

/** A player's side of the mat: their banked points, and the card that can still be stolen. */
export function Home({ traits, session, seat, home }: Props) {
  const { t, plural, list } = useWords();
  const { _state: state } = traits;
  const { won, cards, chips, just_banked: banked } = home;
  const player = traits.players[seat] ?? "";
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
      data-turn={seat === state.seat}
    >
      <p class="owner" title={tally}>
        <Name traits={traits} seat={seat} /> <b>{traits.totals[player]}</b>
      </p>
      {won ? (
        <>
          <Card
            card={won.card}
            target={target}
            owner={player}
            canPress={won.card.worth !== null && state.mode === "play"}
            hinted={state.hint?.target === target}
            odds={state.odds?.[target]}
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
