/** The felt that a game, a quiz or a dice lab is drawn on. It sets the language, keys and focus. */

import type { ComponentChild, ComponentChildren } from "preact";
import { useKeptFocus, WordsContext } from "./hooks";
import { onTableKey } from "./input";
import type { Translator } from "./translator";

interface Props {
  words: Translator;
  /** The screen's name for a screen reader. */
  label: string;
  class: string;
  /** A panel to lay over the felt, which is inert meanwhile. */
  panel?: ComponentChild;
  children: ComponentChildren;
}

export function Felt({ words, label, class: classes, panel, children }: Props) {
  const root = useKeptFocus();
  return (
    <WordsContext.Provider value={words}>
      <div class="table" ref={root} lang={words.language} role="group" aria-label={label}>
        {/* Focusable, so that a click anywhere on the felt makes the keys work. */}
        <div class={classes} tabIndex={-1} inert={!!panel} onKeyDown={onTableKey}>
          {children}
        </div>
        {panel}
      </div>
    </WordsContext.Provider>
  );
}
