/** Leads a learner who has edited a lesson in JupyterLite to their own code, and not to ours. */

import { savedByLite } from "../compat/liteStorage";
import type { Notebook } from "../jupyter/api";
import { isEdited } from "../jupyter/copies";
import { Drafts } from "../jupyter/drafts";

async function hasOwnCode(notebook: URL): Promise<boolean> {
  const [base, path] = [new URL("..", notebook).pathname, notebook.searchParams.get("path") ?? ""];
  if (new Drafts(base, path).all().length) return true;
  const saved = (await savedByLite(base, path)) as Partial<Notebook> | undefined;
  return !!saved?.cells && !!saved.metadata && isEdited(saved as Notebook);
}

/**
 * For each element whose `data-notebook` is the address of an edited lesson: a link then leads
 * there, and anything else is shown. `onChange` is told after each look.
 */
export function leadToOwnCode(onChange?: () => void): void {
  const found = [...document.querySelectorAll<HTMLElement>("[data-notebook]")];
  const updates = found.map((element) => {
    const notebook = new URL(element.dataset.notebook ?? "", location.href);
    const page = element instanceof HTMLAnchorElement ? element.href : "";
    return async () => {
      const isOwn = await hasOwnCode(notebook);
      if (!(element instanceof HTMLAnchorElement)) element.hidden = !isOwn;
      // JupyterLite needs a connection, and more room than a frame has.
      else if (parent === window) element.href = isOwn && navigator.onLine ? notebook.href : page;
    };
  });
  const look = () => void Promise.all(updates.map((update) => update())).then(onChange);
  look();
  for (const type of ["pageshow", "focus", "online", "offline"]) addEventListener(type, look);
}
