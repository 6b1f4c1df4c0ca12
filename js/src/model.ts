/** How the front end and Python talk, whatever is on the table and whichever host carries it. */

export interface Reply {
  id: string | null;
  error?: string;
  /** The intention was made on an earlier revision. */
  stale?: boolean;
}

export interface Drawn {
  _scene: { revision: number };
}

/** The part of anywidget's model that the front end uses, and that any other host must offer. */
export interface Model {
  get(name: string): unknown;
  on(event: `change:${string}`, listener: () => void): void;
  off(event: `change:${string}`, listener: () => void): void;
  send(message: { type: string; id: string; revision: number }): void;
}

/** Jupyter carries the scene as JSON text, since JupyterLite would drop every null in an object. */
export function readScene(model: Model): Drawn["_scene"] {
  const scene = model.get("_scene");
  return (typeof scene === "string" ? JSON.parse(scene) : scene) as Drawn["_scene"];
}
