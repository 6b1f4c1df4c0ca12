/** Once a learner has edited a lesson in JupyterLite, points the site's links at their copy. */

import { savedByLite } from "../compat/jupyterlite";
import type { Notebook } from "../jupyter/api";
import { isEdited } from "../jupyter/copies";
import { Drafts } from "../jupyter/edits";

async function hasOwnCode(notebook: URL): Promise<boolean> {
  const [base, path] = [new URL("..", notebook).pathname, notebook.searchParams.get("path") ?? ""];
  if (new Drafts(base, path).all().length) return true;
  const saved = (await savedByLite(base, path)) as Partial<Notebook> | undefined;
  return !!saved?.cells && !!saved.metadata && isEdited(saved as Notebook);
}

/**
 * Checks each element with a `data-notebook` address. If that notebook was edited, a link now leads
 * to it, and any other element is unhidden. `onChange` is called after each round of checks.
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
  const check = () => void Promise.all(updates.map((update) => update())).then(onChange);
  check();
  for (const type of ["pageshow", "focus", "online", "offline"]) addEventListener(type, check);
}
