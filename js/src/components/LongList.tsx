/** A list that draws its first rows, with a button that shows more. */

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "./hooks";

const FIRST_ROWS = 10;
const MORE_ROWS = 200;

export interface ListProps<Item> {
  all: Item[];
  row: (item: Item) => ComponentChild;
}

export function LongList<Item>({ all, row }: ListProps<Item>) {
  const { t, grouped } = useWords();
  const [shown, setShown] = useState(FIRST_ROWS);
  const left = all.length - shown;
  return (
    <>
      <ul class="rows">{all.slice(0, shown).map(row)}</ul>
      {left > 0 && (
        <button class="plain" style={{ width: "100%" }} onClick={() => setShown(shown + MORE_ROWS)}>
          {t("Show more ({left} left)", { left: grouped(left) })}
        </button>
      )}
    </>
  );
}
