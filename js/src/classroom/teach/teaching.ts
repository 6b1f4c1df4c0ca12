import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Offerings, TeachAction } from "../../runtime/generated";
import type { Answer, Python } from "../../runtime/python";
import type { Drafts } from "./drafts";
import type { ClassReader } from "../results/classReader";

/** Long enough that typing isn't checked letter by letter. */
const PAUSE_MS = 300;

export const playPage = () => new URL("../play/", location.href).href;

interface Teaching {
  python: Python;
  offerings: Offerings;
  drafts: Drafts;
  reader: ClassReader;
}

export const TeachContext = createContext<Teaching | null>(null);
export const useTeaching = () => useContext(TeachContext) as Teaching;

/** Python's answer to a request that follows a form. It is null while it is out of date. */
export function useAnswer(request: TeachAction): Answer | null {
  const { python } = useTeaching();
  const text = JSON.stringify(request);
  const [last, setLast] = useState<{ text: string; answer: Answer } | null>(null);
  useEffect(() => {
    const ask = () => void python.ask(request).then((answer) => setLast({ text, answer }));
    const timer = setTimeout(ask, last ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [python, text]);
  return last?.text === text ? last.answer : null;
}
