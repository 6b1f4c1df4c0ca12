import {
  QUIZ_INTENTIONS,
  type QuizAnswer,
  type QuizIntention,
  type QuizState,
} from "../runtime/generated";
import type { Model } from "../runtime/model";
import { Channel } from "../runtime/channel";

export type QuizChannel = Channel<QuizState, QuizIntention, QuizAnswer>;

export const openQuiz = (model: Model): QuizChannel =>
  new Channel<QuizState, QuizIntention, QuizAnswer>(model, ["_scene", "_words"], QUIZ_INTENTIONS);
