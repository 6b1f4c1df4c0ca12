import type { GameState } from "../runtime/generated";
import { useWords } from "../components/words";

/** A player's name, after a dot in their seat's colour. A bot's dot is square. */
export function Name({ state, seat }: { state: GameState; seat: number }) {
  const name = useWords().player(state.players[seat] ?? "");
  return (
    <span class="name" data-seat={seat} data-bot={state._scene.bots[seat]} title={name}>
      <bdi>{name}</bdi>
    </span>
  );
}
