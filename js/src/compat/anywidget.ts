/**
 * Patches to anywidget 0.11.0, with ipywidgets 8.1.
 *
 * Each is guarded by tests/site_builder/test_patches.py, which looks in the other project's
 * scripts for what the patch relies on. A guard named below is a browser test of its effect.
 */

import type { Model } from "../runtime/channel";

interface JupyterModel {
  get(name: string): unknown;
  comm?: { on_msg(handler: (message: object) => unknown): void; send(data: object): void };
  _handle_comm_msg(this: JupyterModel, message: object): Promise<void>;
}

export interface HostedModel extends Model {
  set(name: string, value: unknown): void;
  save_changes(): void;
  widget_manager?: {
    get_model(id: unknown): Promise<JupyterModel | undefined>;
    has_model?(id: string): boolean;
  };
}

/**
 * Fault: in Jupyter, anywidget gives a widget two seconds to start. A slower widget is still drawn,
 * but anywidget then drops every message from Python. This passes the messages straight to the
 * ipywidgets model underneath, through its private `_handle_comm_msg`. Don't await this in
 * `initialize`, since anywidget's time limit covers that call.
 *
 * Guard: tests/browser/test_jupyterlab.py.
 * Can go: when anywidget delivers messages after a late start.
 */
export async function recoverFromLateStart(hosted: HostedModel): Promise<void> {
  const model = await jupyterModel(hosted);
  if (!model?.comm || (await isListening(model))) return;
  const plain = Object.getPrototypeOf(Object.getPrototypeOf(model)) as JupyterModel;
  model.comm.on_msg((message) => plain._handle_comm_msg.call(model, message));
  model.comm.send({ method: "request_state" }); // Catch up on the dropped updates.
}

async function jupyterModel(hosted: HostedModel): Promise<JupyterModel | undefined> {
  try {
    return await hosted.widget_manager?.get_model(hosted.get("_comm_id"));
  } catch {
    return undefined; // A host other than Jupyter, which has no time limit.
  }
}

/** Probes with a message that names no method, which ipywidgets ignores. */
async function isListening(model: JupyterModel): Promise<boolean> {
  try {
    await model._handle_comm_msg({ content: { data: {} } });
    return true;
  } catch {
    return false;
  }
}

/**
 * Fault: anywidget calls `AbortSignal.any` to draw any view, and our oldest browsers lack it. It
 * may do so before it loads the widget's module, so jupyter/extension.ts calls this too. In a host
 * without that extension, the first table's cell must be run again.
 *
 * Guard: tests/browser/test_old_browsers.py.
 * Can go: when the oldest browsers are Chrome 116, Firefox 124 and Safari 17.4.
 */
export function provideAbortSignalAny(): void {
  if (!("any" in AbortSignal)) Object.assign(AbortSignal, { any });
}

export function any(signals: Iterable<AbortSignal>): AbortSignal {
  const combined = new AbortController();
  for (const signal of signals) {
    const follow = () => combined.abort(signal.reason);
    if (signal.aborted) follow();
    else signal.addEventListener("abort", follow, { signal: combined.signal });
  }
  return combined.signal;
}
