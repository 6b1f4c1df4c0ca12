import type { Outcome } from "../runtime/generated";
import type { Translator } from "../components/translator";

export const SIGNS: Record<Outcome, string> = {
  first: "✓",
  later: "✓",
  shown: "✕",
  wrong: "✕",
  open: "",
};

export const outcomeLabels = ({ t }: Translator): Record<Outcome, string> => ({
  first: t("right first time"),
  later: t("right in the end"),
  shown: t("answer shown"),
  wrong: t("not solved"),
  open: t("not tried"),
});
