/** What a lesson needs on the static site, beyond being run. */

import { isEdited, reset } from "./copies";
import { pageOption, type App, type NotebookPanel } from "./jupyter";
import css from "./lite.css";

const SLOW_MS = 60_000;

/** JupyterLite unregisters every service worker that it can see, which would end offline play. */
export function shieldOtherServiceWorkers(): void {
  if (!("serviceWorker" in navigator)) return;
  const container = navigator.serviceWorker;
  const own = new URL(pageOption("baseUrl") as string, location.href).href;
  const all = container.getRegistrations.bind(container);
  container.getRegistrations = async () =>
    (await all()).filter(({ scope }) => scope.startsWith(own));
}

/** A bar that says when Python is starting, and offers a reset once the lesson has been edited. */
export async function accompany(
  app: App,
  panel: NotebookPanel,
  started: Promise<void>,
  isOutdated: boolean,
) {
  document.head.appendChild(document.createElement("style")).textContent = css;
  const logo = document.querySelector<HTMLAnchorElement>("a#jp-NotebookLogo");
  if (logo)
    Object.assign(logo, {
      href: `${pageOption("baseUrl") as string}../`,
      target: "",
      title: "Home",
    });

  const bar = document.body.appendChild(document.createElement("div"));
  bar.className = "yahtzee-lesson-bar";
  bar.role = "status";
  const say = (words: string, label = "", onclick?: () => void) => {
    if (bar.firstChild?.textContent === words) return;
    const button = Object.assign(document.createElement("button"), { textContent: label, onclick });
    bar.replaceChildren(...(words ? [words] : []), ...(label ? [button] : []));
  };

  const { model, path } = panel.context;
  const resetNow = async () => {
    try {
      await reset(app.serviceManager.contents, path, model.toJSON());
    } catch {
      say("Your copy couldn't be stored, so nothing was reset. Download it from the File menu.");
      return;
    }
    model.dirty = false;
    location.reload();
  };
  let isStarting = true;
  const update = () => {
    if (isEdited(model.toJSON())) {
      const words = isOutdated
        ? "There is a newer lesson than your copy."
        : "This is your own copy.";
      say(words, "Reset lesson", () => void resetNow());
    } else {
      model.dirty = false; // Outputs aren't work, and shouldn't bring a warning on leaving.
      say(isStarting ? "Starting Python. The tables will appear by themselves." : "");
    }
  };

  await panel.context.ready;
  update();
  let pending: number | undefined;
  model.contentChanged.connect(() => {
    clearTimeout(pending);
    pending = setTimeout(update, 300);
  });
  const slow = setTimeout(
    () =>
      say("Python hasn't started yet. A download may have failed.", "Retry", () =>
        location.reload(),
      ),
    SLOW_MS,
  );
  await started;
  clearTimeout(slow);
  isStarting = false;
  update();
}
