/** Free for All's six-sided mat, with its cards, the players' homes and the log of moves. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AccessibleLabel } from "../components/controls";
import { SmallDice } from "../components/dice";
import { useWords } from "../components/hooks";
import type { CardState, GameState, HomeState, MatState } from "../runtime/generated";
import type { BoardProps, GameProps } from "./context";
import { Name } from "./players";

/** The hexagon's corners, clockwise from the left. Side n runs from corner n to the next. */
const CORNERS = ["0,50", "21,0", "79,0", "100,50", "79,100", "21,100", "0,50"];

export function Mat({ traits, session, board: mat }: BoardProps<MatState>) {
  const { t } = useWords();
  const { _state: state } = traits;
  const root = useRef<HTMLDivElement>(null);
  useCardAnimation(root, state.move_count, session.advanced);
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
                {...cardProps(state, card, `centre:${slot}`)}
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
            <li>
              {t("Win a card. If nobody steals it before your next turn, its points are yours.")}
            </li>
          )}
        </ul>
      </div>
    </div>
  );
}

/** The props of the card at `target`, which depend on the turn, the hint and the odds. */
function cardProps(state: GameState, card: CardState, target: string) {
  const isPlaying = state.mode === "play";
  // A lit card asks to be tapped. A person does play a bot's turn if the bot has failed.
  const isBots = !isPlaying && state.bots[state.seat ?? 0];
  return {
    card: isBots ? { ...card, worth: null } : card,
    target,
    canPress: card.worth !== null && isPlaying,
    hinted: state.hint?.target === target,
    odds: state.odds?.[target],
  };
}

/** A player's side of the mat: their banked points, and the card that can still be stolen. */
function Home({ traits, session, seat, home }: GameProps & { seat: number; home: HomeState }) {
  const { t, plural, list } = useWords();
  const { _state: state } = traits;
  const { won, cards, chips, just_banked: banked } = home;
  const player = traits.players[seat] ?? "";
  const tally = list([
    plural("{count} card", "{count} cards", cards),
    plural("{count} chip", "{count} chips", chips),
  ]);
  return (
    <div
      class="home"
      role="group"
      aria-label={t("Home of {player}", { player })}
      style={{ gridArea: `side-${home.side}` }}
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
            {...cardProps(state, won.card, `home:${seat}`)}
            owner={player}
            onPress={() => void session.ask({ type: "steal", player })}
          />
          <SmallDice dice={won.mark} label={(dice) => t("Dice to beat: {dice}", { dice })} />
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

interface CardProps {
  card: CardState;
  /** Identifies the card's position, in the form that hints use. */
  target: string;
  /** The player on whose home the card lies. Undefined for a card in the centre. */
  owner?: string;
  canPress: boolean;
  hinted?: boolean;
  /** In an exercise, whether the learner has picked the card. */
  picked?: boolean;
  odds?: string;
  onPress: () => void;
}

/** A card that the dice don't win still takes a click, so that Python can say why. */
export function Card({ card, target, owner, canPress, odds, ...rest }: CardProps) {
  const { t, plural, list } = useWords();
  const { label, short, needs, points, chips, worth } = card;
  const offer =
    worth === null ? "" : owner ? t("Steal {worth}", { worth }) : t("Take {worth}", { worth });
  const details = list(
    [
      offer,
      plural("{count} points", "{count} points", points),
      chips && plural("{count} chips", "{count} chips", chips),
      needs,
      odds ? t("odds {odds}", { odds }) : "",
    ].filter(Boolean),
  );
  const spoken = owner
    ? t("{card} on the home of {owner}: {details}", { card: label, owner, details })
    : t("{card} in the centre: {details}", { card: label, details });
  return (
    <button
      class="card"
      data-once
      data-target={target}
      data-number={card.number}
      data-lit={worth !== null}
      data-hinted={rest.hinted}
      aria-disabled={!canPress}
      aria-pressed={rest.picked}
      onClick={rest.onPress}
    >
      <AccessibleLabel label={spoken}>
        <b>{short}</b>
        <span class="card-points">{points}</span>
        <small>{needs}</small>
        {chips > 0 && (
          <span key={chips} class="chip">
            {chips}
          </span>
        )}
        {(offer || odds) && <span class={offer ? "worth" : "worth odds"}>{offer || odds}</span>}
      </AccessibleLabel>
    </button>
  );
}

const ANIMATION = { duration: 450, easing: "ease-in-out" };

/** After a move, animates each card from its previous position, and a new card from the deck. */
function useCardAnimation(mat: RefObject<HTMLElement | null>, move: number, advanced: boolean) {
  const positions = useRef(new Map<string | undefined, DOMPoint>());
  useLayoutEffect(() => {
    const { current: root } = mat;
    if (!root) return;
    const corner = root.getBoundingClientRect();
    const positionOf = (element: Element) => {
      const { x, y } = element.getBoundingClientRect();
      return new DOMPoint(x - corner.x, y - corner.y);
    };
    const isAnimated = advanced && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const deck = positionOf(root.querySelector(".deck") ?? root);
    const before = positions.current;
    positions.current = new Map();
    for (const card of root.querySelectorAll<HTMLElement>(".card")) {
      for (const animation of card.getAnimations()) animation.finish();
      const to = positionOf(card);
      const from = before.get(card.dataset.number) ?? deck;
      positions.current.set(card.dataset.number, to);
      if (isAnimated && Math.hypot(from.x - to.x, from.y - to.y) > 20) {
        const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
        card.animate({ translate, zIndex: [2, 2] }, ANIMATION);
      }
    }
  }, [mat, move]);
}
