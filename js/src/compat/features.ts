/**
 * Tests for the newest browser features that we need. Update them with package.json's
 * `browserslist`. browserCheck.ts builds this file as ES5, so it can't use `const` or `let`.
 */

export function canDraw(): boolean {
  return (
    "toSorted" in Array.prototype &&
    "inert" in HTMLElement.prototype &&
    CSS.supports("container-type", "inline-size") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}

/** We need `DecompressionStream`, and it arrived in Safari 16.4, the first that runs Pyodide. */
export function isNewEnoughForPython(): boolean {
  return "DecompressionStream" in window;
}

/** A school's policy, or Apple's Lockdown Mode, can disable WebAssembly in a new browser. */
export function hasWebAssembly(): boolean {
  return typeof WebAssembly === "object";
}
