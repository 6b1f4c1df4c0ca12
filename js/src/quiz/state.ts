/** What Python sends and accepts for a quiz. The other side is in `yahtzee_widget/lessons/`. */

import { Channel } from "../channel";
import { readScene, type Model } from "../model";
import type { BoxLegend, CardScene } from "../state";

export type Given = number | string | number[] | string[] | null;

export interface ExerciseScene {
  input: "number" | "percent" | "faces" | "holds" | "box" | "boxes" | "cards";
  text: string;
  task: string;
  dice: number[];
  open: boolean;
  /** The latest answer, or the right one once it has been shown. */
  answer: Given;
  attempts: number;
  reason: string;
  hint: string;
  boxes?: (BoxLegend & { filled: number | null; offer: number | null })[];
  upper?: number;
  house_rule?: string;
  cards?: { card: CardScene; owner?: string; mark?: number[] }[];
  simulation?: { exact: number; tries: number; shares: number[] };
}

export type Outcome = "first" | "later" | "shown" | "wrong" | "open";

export interface QuizScene {
  title: string;
  single: boolean;
  endless: boolean;
  place: number;
  outcomes: Outcome[];
  exercise: ExerciseScene | null;
  summary: { task: string; dice: number[]; attempts: number }[] | null;
}

export type Desk = Channel<
  { _scene: { revision: number; quiz: QuizScene } },
  | { type: "show" | "next" | "finish" | "again" }
  | { type: "answer"; answer: Given }
  | { type: "download"; pupil: string },
  { file?: string }
>;

export const isQuiz = (model: Model) => "quiz" in readScene(model);

export const openDesk = (model: Model): Desk => new Channel(model, ["_scene"]);

export const OUTCOMES: Record<Outcome, { sign: string; words: string }> = {
  first: { sign: "✓", words: "right first time" },
  later: { sign: "✓", words: "right in the end" },
  shown: { sign: "✕", words: "answer shown" },
  wrong: { sign: "✕", words: "not solved" },
  open: { sign: "", words: "not tried" },
};
