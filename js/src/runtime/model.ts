/** How the front end reaches a controller, whatever its kind and whichever host carries it. */

import type { AnalysisState, DiceState, GameState, QuizState } from "./generated";

export type State = GameState | QuizState | DiceState | AnalysisState;

/** The part of anywidget's model that the front end uses, and that any other host must offer. */
export interface Model {
  get(name: string): unknown;
  on(event: `change:${string}`, listener: () => void): void;
  off(event: `change:${string}`, listener: () => void): void;
  send(message: { type: string; id: string; revision: number }): void;
}

/** Jupyter carries the state as JSON text, since JupyterLite would drop every null in an object. */
export function readState(model: Model): State {
  const state = model.get("_state");
  return (typeof state === "string" ? JSON.parse(state) : state) as State;
}
