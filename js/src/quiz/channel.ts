/** A quiz's channel to Python, and the model for a table inside one of its tasks. */

import { Channel, readState, type Model } from "../runtime/channel";
import {
  QUIZ_ACTIONS,
  type QuizAction,
  type QuizAnswer,
  type QuizState,
  type QuizTraits,
  type TaskState,
} from "../runtime/generated";

export type QuizChannel = Channel<QuizTraits, QuizAction, QuizAnswer>;

export const openQuiz = (model: Model): QuizChannel =>
  new Channel<QuizTraits, QuizAction, QuizAnswer>(model, ["_state", "_words"], QUIZ_ACTIONS);

/** The table in a quiz's state, as a model whose actions are sent through the quiz. */
export function taskModel(quiz: Model, first: TaskState): Model {
  let seen: unknown;
  let traits: Record<string, unknown> = { ...first.traits };
  const current = () => {
    const state = quiz.get("_state");
    if (state !== seen) {
      // The quiz may move to an exercise with no table before this view is removed. The last traits
      // then stay.
      traits = { ...((readState(quiz) as QuizState).exercise?.table?.traits ?? traits) };
    }
    seen = state;
    return traits;
  };
  const isForwarded = (event: string) => event === "change:_state" || event === "change:_reply";
  return {
    get: (name) => (name === "_reply" ? quiz.get(name) : current()[name]),
    on: (event, listener) => isForwarded(event) && quiz.on(event, listener),
    off: (event, listener) => isForwarded(event) && quiz.off(event, listener),
    send({ id, revision, ...action }) {
      const message = { type: "play", id, revision, action };
      quiz.send(message);
    },
  };
}
