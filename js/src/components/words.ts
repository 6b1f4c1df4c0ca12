import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { translator, type Translator } from "./translator";

/** Each table provides its own, since two on one page may differ in language. */
export const WordsContext = createContext(translator());

export const useWords = (): Translator => useContext(WordsContext);
