import { h, type ComponentChild } from "preact";
import type { ExerciseState, MathNode } from "../runtime/generated";
import { Throw } from "../components/Throw";

/** A teacher's text, with its maths and its dice. */
export function Writing({ text }: { text: ExerciseState["task"] }) {
  return (
    <span class="writing" dir="auto">
      {[text]
        .flat()
        .map((piece) =>
          typeof piece === "string" ? (
            piece
          ) : piece.maths ? (
            h("math", { "aria-label": piece.label, displaystyle: "true" }, drawn(piece.maths))
          ) : (
            <Throw dice={piece.dice ?? []} />
          ),
        )}
    </span>
  );
}

function drawn(node: MathNode | string): ComponentChild {
  if (typeof node === "string") return node;
  const children = node.children.map(drawn);
  // A state saved in a notebook may say anything, and only MathML's names start like this.
  return node.tag.startsWith("m")
    ? h(node.tag, null, children)
    : h("mfrac", { class: "binom", linethickness: "0" }, children);
}
