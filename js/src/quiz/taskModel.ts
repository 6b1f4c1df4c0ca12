import type { QuizState, TaskState } from "../runtime/generated";
import { readState, type Model } from "../runtime/model";

/** The table inside a quiz's state, as a model of its own. Its actions go through the quiz. */
export function taskModel(quiz: Model, first: TaskState): Model {
  let seen: unknown;
  let traits: Record<string, unknown> = { ...first.traits };
  const current = () => {
    const state = quiz.get("_state");
    if (state !== seen) {
      // The quiz may have moved on to another kind of exercise before this one is removed.
      traits = { ...((readState(quiz) as QuizState).exercise?.table?.traits ?? traits) };
    }
    seen = state;
    return traits;
  };
  const isOwn = (event: string) => event === "change:_state" || event === "change:_reply";
  return {
    get: (name) => (name === "_reply" ? quiz.get(name) : current()[name]),
    on: (event, listener) => isOwn(event) && quiz.on(event, listener),
    off: (event, listener) => isOwn(event) && quiz.off(event, listener),
    send({ id, revision, ...action }) {
      const message = { type: "play", id, revision, action };
      quiz.send(message);
    },
  };
}
