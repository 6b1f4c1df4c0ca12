import { render, type ComponentChild } from "preact";
import { guardDoubleClicks } from "./clicks";
import { claimKeys } from "./shortcuts";
import css from "../styles.css";
import { followTheme } from "./theme";

/** Draws a table in `parent`, and returns the function that removes it and all its listeners. */
export function mount(parent: HTMLElement, table: ComponentChild): () => void {
  const host = parent.appendChild(document.createElement("div"));
  host.className = "yahtzee-widget";
  const root = host.attachShadow({ mode: "open" });
  const mounted = new AbortController();
  followTheme(host, mounted.signal);
  claimKeys(host, mounted.signal);
  guardDoubleClicks(root, mounted.signal);
  render(
    <>
      <style>{css}</style>
      {table}
    </>,
    root,
  );
  return () => {
    mounted.abort();
    render(null, root);
    host.remove();
  };
}
