import { render } from "preact";
import { guardDoubleClicks } from "./clicks";
import { Table } from "./components/Table";
import type { Session } from "./session";
import { claimKeys } from "./shortcuts";
import css from "./styles/index.css";
import { followTheme } from "./theme";

/** Draws a table in `parent`, and returns the function that removes it and all its listeners. */
export function mount(parent: HTMLElement, session: Session): () => void {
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
      <Table session={session} />
    </>,
    root,
  );
  return () => {
    mounted.abort();
    render(null, root);
    host.remove();
  };
}
