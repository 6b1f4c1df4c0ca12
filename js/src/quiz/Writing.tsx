import { h, type ComponentChild } from "preact";
import type { ExerciseState, MathAttribute, MathNode, SummaryLine } from "../runtime/generated";
import { SmallDice } from "../components/dice";
import { useWords } from "../components/hooks";

// Python filters the MathML, but a state that was saved in a notebook may hold anything.
const ELEMENT = /^m[a-z]+$/;
const ATTRIBUTES: Record<MathAttribute, 1> = {
  accent: 1,
  columnalign: 1,
  display: 1,
  displaystyle: 1,
  fence: 1,
  form: 1,
  linethickness: 1,
  lspace: 1,
  mathvariant: 1,
  maxsize: 1,
  minsize: 1,
  movablelimits: 1,
  rspace: 1,
  scriptlevel: 1,
  stretchy: 1,
  width: 1,
};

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
            <SmallDice dice={piece.dice ?? []} />
          ),
        )}
    </span>
  );
}

function drawn(node: MathNode | string): ComponentChild {
  if (typeof node === "string") return node;
  const children = node.children.map(drawn);
  if (!ELEMENT.test(node.tag)) return h("mfrac", { class: "binom", linethickness: "0" }, children);
  const allowed = Object.entries(node.attributes ?? {}).filter(([name]) =>
    Object.keys(ATTRIBUTES).includes(name),
  );
  return h(node.tag, Object.fromEntries(allowed), children);
}

/** In a summary: what was asked, and the dice that it was about. */
export function Asked({ task, dice }: Pick<SummaryLine, "task" | "dice">) {
  const { t } = useWords();
  return (
    <>
      <Writing text={task} />{" "}
      {dice.length > 0 && (
        <span class="writing">
          <SmallDice dice={dice} label={(dice) => t("Dice: {dice}", { dice })} />
        </span>
      )}
    </>
  );
}
