/**
 * The entry point of our JupyterLab extension, which is installed with the package. The site and
 * `yahtzee-widget lab` name their lessons in the page option `yahtzeeLessons`.
 */

import { provideAbortSignalAny } from "../compat/anywidget";
import { registerExtension } from "../compat/jupyterlab";
import { shieldOtherServiceWorkers } from "../compat/jupyterlite";
import { translator } from "../components/translator";
import { pageOption, type App } from "./api";
import { inAnyLab, inLab } from "./lab";
import { onSite } from "./site/notebookPage";
import { pageWords } from "./site/shared";

const NAME = "yahtzee-widget";
const isSite = pageOption("yahtzeeSite") === true;

/** JupyterLab opens no document until this has resolved. */
async function activate(app: App): Promise<void> {
  if (!("docRegistry" in (app as object))) return; // Voilà has no documents.
  const words = translator(await pageWords());
  if (isSite) await onSite(app, words);
  else if (pageOption("yahtzeeLessons")) inLab(app, words);
  else inAnyLab(app);
}

provideAbortSignalAny();
if (isSite) shieldOtherServiceWorkers(pageOption("baseUrl") as string);

registerExtension(NAME, { id: `${NAME}:start`, autoStart: true, activate });
