/**
 * Fault: marimo runs the cells that read a widget only when the front end sets a trait. Ours sends
 * messages, and Python sets the traits. So this sets `_seen` after each click that changed
 * something. Not after Python's own moves, or a cell that makes one would run again without end.
 *
 * Seen in: marimo 0.26.1.
 * Can go: when marimo runs cells for a change that a message caused. `_seen` goes with it.
 */

import { readState } from "../runtime/model";
import type { HostedModel } from "./lateStart";

export function rerunMarimoCells(model: HostedModel): void {
  const position = () => [readState(model).revision, model.get("held")].join();
  let seen = position();
  const tell = () => {
    if (seen === position() || !document.querySelector("marimo-anywidget")) return;
    model.set("_seen", (seen = position()));
    model.save_changes();
  };
  // The other traits of the same update may be set after the reply.
  model.on("change:_reply", () => queueMicrotask(tell));
}
