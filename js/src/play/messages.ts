/** What the page, its worker and its service worker tell each other. */

export interface Download {
  url: string;
  bytes: number;
}

/** Written into the page by `build-site`. Addresses are relative to the page. */
export interface Site {
  version: string;
  worker: string;
  pyodide: string;
  code: string;
  downloads: Download[];
  tables: Record<string, string>;
  /** What the table shows until Python has started. */
  placeholder: Record<string, unknown>;
}

export interface GameSummary {
  game: "classic" | "triple" | "free_for_all" | "solo" | "daily";
  label: string;
  players: { name: string; total: number; bot: boolean }[];
  winners: string[];
  finished: boolean;
  practice: boolean;
  moves: number;
  target: number | null;
  day: string | null;
  /** The same for two games with one seed. */
  dice: string;
}

export type Summary = GameSummary | { game: "quiz"; finished: boolean };

/** The other side of these two is `yahtzee_widget/play/page.py`. */
export type Request =
  | { intention: object }
  | { open: { link: string; resumed: string | null; latest: string | null; revision: number } };

export interface Update {
  traits: Record<string, unknown>;
  /** Changes when another game comes on the table. */
  serial: number;
  /** Only if it has changed. */
  save: string | null;
  summary: Summary;
  /** Only in answer to `open`: what was opened, and what couldn't be. */
  source?: "resumed" | "link" | "latest" | "new";
  problem?: string;
}

export type Progress =
  | { phase: "downloading"; share: number }
  | { phase: "starting" | "ready" }
  | { phase: "failed"; what: string };
