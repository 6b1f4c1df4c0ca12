import type { GameTraits } from "../runtime/generated";
import { saveWork } from "../components/files";

export const peopleOf = ({ players, _state: state }: GameTraits): string[] =>
  players.filter((_, seat) => !state.bots[seat]);

/** Downloads a saved game, named for its people and its kind. */
export function saveGame(traits: GameTraits, text: string): void {
  saveWork(peopleOf(traits).join(" "), `yahtzee ${traits._state.setup.game}`, text);
}
