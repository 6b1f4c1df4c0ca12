/** The context and the hooks that the tabs of the teacher's page share. */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Draft, Offerings, PageAction } from "../../runtime/generated";
import type { Answer, Python } from "../../runtime/workerClient";
import type { ClassReader } from "../results/classReader";
import type { Drafts } from "./drafts";

/** A request waits this long after a change, so that typing isn't checked letter by letter. */
const DEBOUNCE_MS = 300;

export const playPage = () => new URL("../play/", location.href).href;

interface Teaching {
  python: Python;
  offerings: Offerings;
  drafts: Drafts;
  reader: ClassReader;
}

export const TeachContext = createContext<Teaching | null>(null);
export const useTeaching = () => useContext(TeachContext) as Teaching;

/**
 * Python's answer to `request`, asked again whenever the request changes. Null until the latest
 * request is answered. While the coach is solving some rules, each request is one more step.
 */
export function useAnswer(request: PageAction): Answer | null {
  const { python } = useTeaching();
  const text = JSON.stringify(request);
  const [last, setLast] = useState<{ text: string; answer: Answer } | null>(null);
  useEffect(() => {
    let isWanted = true;
    const ask = async () => {
      const answer = await python.ask(request);
      setLast({ text, answer });
      if (answer.is_solving && isWanted) void ask();
    };
    const timer = setTimeout(() => void ask(), last ? DEBOUNCE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [python, text]);
  return last?.text === text ? last.answer : null;
}

/** Opens a new draft in the editor. `begin` takes the draft, and `open` asks Python for it. */
export function useNewDraft() {
  const { python, drafts } = useTeaching();
  const [problem, setProblem] = useState("");
  const begin = (draft: Draft, unopened: string[] = []) => {
    const { id } = drafts.write(draft);
    drafts.unopened.set(id, unopened);
    location.hash = `quiz=${id}`;
  };
  const open = async (request: PageAction) => {
    const { draft, unopened, error = "" } = await python.ask(request);
    setProblem(error);
    if (draft) begin(draft, unopened);
  };
  return { problem, begin, open };
}
