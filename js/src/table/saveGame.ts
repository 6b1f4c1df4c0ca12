import type { GameState } from "../runtime/generated";
import { saveWork } from "../components/files";

export const peopleOf = ({ players, _scene: scene }: GameState): string[] =>
  players.filter((_, seat) => !scene.bots[seat]);

/** Downloads a saved game, named for its people and its kind. */
export function saveGame(state: GameState, text: string): void {
  saveWork(peopleOf(state).join(" "), `yahtzee ${state._scene.setup.game}`, text);
}
