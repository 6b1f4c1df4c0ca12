/** The strip under JupyterLite that holds our notices. JupyterLite shrinks to make room for it. */

const ID = "yahtzee-footer";

/** site/boot.ts and the extension share it, once the page has a body. */
export function footer(): HTMLElement {
  const found = document.getElementById(ID);
  if (found) return found;
  const node = Object.assign(document.createElement("div"), { id: ID });
  new ResizeObserver(() => {
    document.body.style.setProperty("--yahtzee-footer", `${node.offsetHeight}px`);
    dispatchEvent(new Event("resize")); // JupyterLite lays out its panels only then.
  }).observe(node);
  return document.body.appendChild(node);
}
