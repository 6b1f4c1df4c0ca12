/**
 * A patch to marimo 0.26.1.
 *
 * Fault: marimo reruns the cells that read a widget only when the front end sets a trait. Our front
 * end sends messages instead, and Python sets the traits. So this sets `_seen` after each click
 * that changed something. It ignores Python's own moves, or a cell that moves would rerun for ever.
 *
 * Guard: tests/site_builder/test_patches.py, and tests/browser/test_hosts.py.
 * Can go: when marimo reruns cells for a change that a message caused. `_seen` goes with it.
 */

import { readState } from "../runtime/channel";
import type { HostedModel } from "./anywidget";

export function rerunMarimoCells(model: HostedModel): void {
  if (!customElements.get("marimo-anywidget")) return;
  const position = () => [readState(model).revision, model.get("held")].join();
  let seen = position();
  const tell = () => {
    if (seen === position()) return;
    model.set("_seen", (seen = position()));
    model.save_changes();
  };
  // The other traits of the same update may be set after the reply.
  model.on("change:_reply", () => queueMicrotask(tell));
}
