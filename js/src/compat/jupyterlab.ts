/**
 * Patches to JupyterLab 4.7 and its widget manager, which JupyterLite shares.
 *
 * Each is guarded by tests/site_builder/test_patches.py, which looks in the other project's
 * scripts for what the patch relies on. A guard named below is a browser test of its effect.
 */

import type {
  App,
  DocumentContext,
  DocumentModel,
  Notebook,
  NotebookPanel,
  StoredFile,
  Typesetter,
} from "../jupyter/api";

/** The objects that have been patched, so that none is wrapped twice. */
const patched = new WeakSet<object>();

/**
 * Fault: JupyterLab loads a prebuilt extension only as a module federation container, which its own
 * build tools make. Our plugin imports nothing from JupyterLab, so this builds the container by
 * hand: an object with `init` and `get`. build.js writes the matching `_build` entry.
 *
 * Guard: tests/browser/test_jupyterlab.py.
 * Can go: when JupyterLab loads a plain ES module, or our plugin needs one of its tokens.
 */
export function registerExtension(name: string, plugin: object): void {
  const host = window as { _JUPYTERLAB?: Record<string, object> };
  (host._JUPYTERLAB ??= {})[name] = {
    init: () => undefined,
    get: () => Promise.resolve(() => ({ __esModule: true, default: plugin })),
  };
}

interface Internals {
  _handleError(...values: unknown[]): Promise<void>;
  _updateContentsModel(file: StoredFile): void;
}

/**
 * Fault: a document's `save` opens a dialog at each failure, and another whenever the file is newer
 * than this tab's, even if only its outputs differ. Both answers to that dialog lose one side's
 * edits. This sends every save through `guard`, and silences the private `_handleError` meanwhile,
 * so `guard` must report failures itself.
 *
 * Guard: tests/browser/test_autosave.py.
 * Can go: when a document can be given its own handling of conflicts and failed saves.
 */
export function guardSaves(
  context: DocumentContext,
  guard: (save: () => Promise<void>) => Promise<void>,
): void {
  const internals = context as unknown as Internals;
  const save = context.save.bind(context);
  const showError = internals._handleError.bind(context);
  context.save = () =>
    guard(async () => {
      internals._handleError = () => Promise.resolve();
      try {
        await save();
      } finally {
        internals._handleError = showError;
      }
    });
}

/** Lets the next save replace this version of the file without asking. Part of `guardSaves`. */
export function acceptFile(context: DocumentContext, file: StoredFile): void {
  (context as unknown as Internals)._updateContentsModel(file);
}

/**
 * Fault: JupyterLab downloads and starts MathJax, a megabyte in twenty files, for any Markdown at
 * all. This makes the typesetter skip text that has none of TeX's delimiters.
 *
 * Can go: when JupyterLab loads MathJax only for mathematics.
 */
export function typesetOnlyMathematics(typesetter: Typesetter | null | undefined): void {
  if (!typesetter || patched.has(typesetter)) return;
  patched.add(typesetter);
  const typeset = typesetter.typeset.bind(typesetter);
  typesetter.typeset = (node) => (/[$\\]/.test(node.textContent) ? typeset(node) : undefined);
}

export const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

interface Manager {
  get_model: (id: string) => Promise<unknown>;
  has_model?: (id: string) => boolean;
}

/**
 * Fault: after a reload, each widget's output polls for its model for two seconds, but doesn't look
 * again after its last sleep. If the models arrive during that sleep, which a busy page stretches,
 * every output says "model not found" for ever. This adds a last look to each manager's
 * `get_model`. Call it before any notebook opens, since a running poll can't be patched.
 *
 * Guard: tests/browser/test_reload.py.
 * Can go: when `ManagerBase.get_model` looks once more before it gives up.
 */
export function findLateModels({ docRegistry }: App): void {
  docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      const { rendermime } = (panel as NotebookPanel).content;
      if (!rendermime?.mimeTypes.includes(WIDGET_VIEW)) return;
      // The manager isn't public, but each renderer is handed it.
      const sample = rendermime.createRenderer(WIDGET_VIEW);
      patchRenderers(Object.getPrototypeOf(sample) as object);
      sample.dispose();
    },
  });
}

function patchRenderers(prototype: object): void {
  const plain: { set?: (manager: Manager) => void } | undefined = Object.getOwnPropertyDescriptor(
    prototype,
    "manager",
  );
  if (!plain?.set || patched.has(prototype)) return;
  patched.add(prototype);
  Object.defineProperty(prototype, "manager", {
    set(manager: Manager) {
      patchManager(manager);
      plain.set?.call(this, manager);
    },
  });
}

function patchManager(manager: Manager): void {
  if (patched.has(manager)) return;
  patched.add(manager);
  const poll = manager.get_model.bind(manager);
  manager.get_model = async (id) => {
    try {
      return await poll(id);
    } catch (error) {
      if (manager.has_model?.(id)) return poll(id);
      throw error;
    }
  };
}

/**
 * Fault: a notebook has no mode for reading. Cells marked as not editable or deletable can still be
 * moved, collapsed and turned into Markdown. This hides the menus and the cells' controls (see
 * readingMode.css), and keeps double clicks, right clicks and keys from JupyterLab. It returns a
 * function that undoes all that.
 *
 * Guard: tests/browser/test_safe_notebooks.py.
 * Can go: when a notebook can be opened to be run and read, but not edited.
 */
export function enterReadingMode({ commands, shell }: App, panel: NotebookPanel): () => void {
  const onKey = commands.processKeydownEvent.bind(commands);
  const withhold = (event: Event) => {
    const isInOutput = event.target instanceof Element && event.target.closest(".jp-OutputArea");
    if (event.type === "contextmenu" || !isInOutput) event.stopPropagation();
  };
  const set = (isReading: boolean) => {
    document.body.classList.toggle("yahtzee-reading", isReading);
    shell.menu?.setHidden(isReading);
    panel.toolbar.setHidden(isReading);
    commands.processKeydownEvent = isReading ? () => undefined : onKey;
    for (const type of ["dblclick", "contextmenu"]) {
      if (isReading) addEventListener(type, withhold, true);
      else removeEventListener(type, withhold, true);
    }
  };
  set(true);
  return () => set(false);
}

/**
 * Fault: an output can't be changed without being drawn again, which would replace a widget in the
 * middle of a turn. This wraps the notebook's `toJSON`, so that `edit` changes only what is saved.
 *
 * Guard: tests/browser/test_kept_work.py.
 * Can go: when JupyterLab has a hook that runs before a save.
 */
export function editBeforeSaving(model: DocumentModel, edit: (notebook: Notebook) => void): void {
  const plain = model.toJSON.bind(model);
  model.toJSON = () => {
    const notebook = plain();
    edit(notebook);
    return notebook;
  };
}
