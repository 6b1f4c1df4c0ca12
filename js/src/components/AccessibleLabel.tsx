import type { ComponentChildren } from "preact";

/**
 * The inside of a button that shows more than a label: notes, figures, other players' cells.
 * A screen reader gets `label` in its place, which should include the words that are shown.
 */
export function AccessibleLabel({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}) {
  return (
    <>
      <span class="unseen">{label}</span>
      <span class="seen" aria-hidden="true">
        {children}
      </span>
    </>
  );
}
