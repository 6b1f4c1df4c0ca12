import {
  QUIZ_ACTIONS,
  type QuizAnswer,
  type QuizAction,
  type QuizTraits,
} from "../runtime/generated";
import type { Model } from "../runtime/model";
import { Channel } from "../runtime/channel";

export type QuizChannel = Channel<QuizTraits, QuizAction, QuizAnswer>;

export const openQuiz = (model: Model): QuizChannel =>
  new Channel<QuizTraits, QuizAction, QuizAnswer>(model, ["_state", "_words"], QUIZ_ACTIONS);
