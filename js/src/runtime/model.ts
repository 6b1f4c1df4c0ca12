/** How the front end reaches a controller, whatever its kind and whichever host carries it. */

import type { AnalysisScene, DiceScene, GameScene, QuizScene } from "./generated";

export type Scene = GameScene | QuizScene | DiceScene | AnalysisScene;

/** The part of anywidget's model that the front end uses, and that any other host must offer. */
export interface Model {
  get(name: string): unknown;
  on(event: `change:${string}`, listener: () => void): void;
  off(event: `change:${string}`, listener: () => void): void;
  send(message: { type: string; id: string; revision: number }): void;
}

/** Jupyter carries the scene as JSON text, since JupyterLite would drop every null in an object. */
export function readScene(model: Model): Scene {
  const scene = model.get("_scene");
  return (typeof scene === "string" ? JSON.parse(scene) : scene) as Scene;
}
