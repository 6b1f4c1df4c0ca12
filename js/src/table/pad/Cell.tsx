import type { ComponentChildren } from "preact";
import type { Column } from "./places";

/** A narrow pad shows only the cells in front. Their row tells screen readers what they hold. */
export function Cell({ column, children }: { column: Column; children: ComponentChildren }) {
  return (
    <span class={column.front ? "cell front" : "cell"} aria-hidden="true">
      {children}
    </span>
  );
}
