import { useState } from "preact/hooks";
import type { Draft, TeachAction } from "../../../runtime/generated";
import { useTeaching } from "../teaching";

/** Ways to a new draft, which then opens in the editor. */
export function useOpening() {
  const { python, drafts } = useTeaching();
  const [problem, setProblem] = useState("");
  const begin = (draft: Draft, unopened: string[] = []) => {
    const { id } = drafts.write(draft);
    drafts.unopened.set(id, unopened);
    location.hash = `quiz=${id}`;
  };
  const open = async (request: TeachAction) => {
    const { draft, unopened, error = "" } = await python.ask(request);
    setProblem(error);
    if (draft) begin(draft, unopened);
  };
  return { problem, begin, open };
}
