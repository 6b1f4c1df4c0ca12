/**
 * Fault: in Jupyter, anywidget gives a widget two seconds to start. One that takes longer, among
 * many or on a slow device, is drawn, but anywidget drops every message from Python for ever.
 * This hands them straight to the ipywidgets model underneath, by its private `_handle_comm_msg`.
 *
 * Seen in: anywidget 0.11.0, with ipywidgets 8.1.
 * Can go: when anywidget delivers messages after a late start. The `_comm_id` trait goes with it.
 */

import type { Model } from "../runtime/model";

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

/** Not to be awaited in `initialize`, since anywidget's verdict waits for that to end. */
export async function recoverFromLateStart(hosted: HostedModel): Promise<void> {
  const model = await jupyterModel(hosted);
  if (!model?.comm || (await isListening(model))) return;
  const plain = Object.getPrototypeOf(Object.getPrototypeOf(model)) as JupyterModel;
  model.comm.on_msg((message) => plain._handle_comm_msg.call(model, message));
  model.comm.send({ method: "request_state" }); // For whatever was dropped.
}

async function jupyterModel(hosted: HostedModel): Promise<JupyterModel | undefined> {
  try {
    return await hosted.widget_manager?.get_model(hosted.get("_comm_id"));
  } catch {
    return undefined; // Another host, which has no such limit.
  }
}

/** ipywidgets ignores a message that names no method. */
async function isListening(model: JupyterModel): Promise<boolean> {
  try {
    await model._handle_comm_msg({ content: { data: {} } });
    return true;
  } catch {
    return false;
  }
}
