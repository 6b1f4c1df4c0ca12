import type { ComponentChildren } from "preact";

/**
 * The inside of a button that shows more than a label: notes, figures, other players' cells.
 * A screen reader gets `name` in its place, which should have the label that is shown.
 */
export function Named({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <>
      <span class="unseen">{name}</span>
      <span class="seen" aria-hidden="true">
        {children}
      </span>
    </>
  );
}
