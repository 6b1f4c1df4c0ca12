import type { GameTraits } from "../runtime/generated";
import { useWords } from "../components/words";

/** A player's name, after a dot in their seat's colour. A bot's dot is square. */
export function Name({ traits, seat }: { traits: GameTraits; seat: number }) {
  const name = useWords().player(traits.players[seat] ?? "");
  return (
    <span class="name" data-seat={seat} data-bot={traits._state.bots[seat]} title={name}>
      <bdi>{name}</bdi>
    </span>
  );
}
