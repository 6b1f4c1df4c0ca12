import type { QuizScene, TaskScene } from "../runtime/generated";
import { readScene, type Model } from "../runtime/model";

/** The table inside a quiz's scene, as a model of its own. Its intentions go through the quiz. */
export function taskModel(quiz: Model, first: TaskScene): Model {
  let seen: unknown;
  let traits: Record<string, unknown> = { ...first.state };
  const current = () => {
    const scene = quiz.get("_scene");
    if (scene !== seen) {
      // The quiz may have moved on to another kind of exercise before this one is removed.
      traits = { ...((readScene(quiz) as QuizScene).exercise?.table?.state ?? traits) };
    }
    seen = scene;
    return traits;
  };
  const isOwn = (event: string) => event === "change:_scene" || event === "change:_reply";
  return {
    get: (name) => (name === "_reply" ? quiz.get(name) : current()[name]),
    on: (event, listener) => isOwn(event) && quiz.on(event, listener),
    off: (event, listener) => isOwn(event) && quiz.off(event, listener),
    send({ id, revision, ...intention }) {
      const message = { type: "play", id, revision, intention };
      quiz.send(message);
    },
  };
}
