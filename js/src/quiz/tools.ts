import { createContext, type ComponentChild } from "preact";
import type { QuizState } from "../runtime/generated";
import type { QuizChannel } from "./channel";

/** On a page that keeps several pupils' work: puts this pupil's aside, and begins another's. */
export const NextPupil = createContext<(() => void) | null>(null);

/** What a page draws under a quiz's heading, which a notebook needn't load. */
export const QuizTools = createContext<
  ((channel: QuizChannel, quiz: QuizState) => ComponentChild) | null
>(null);
