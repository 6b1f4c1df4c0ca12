/** Puts a notice in place of a page that this browser can't run. See site/browser_check.html. */

/* eslint-disable no-var -- esbuild can't turn `const` into ES5. */

import { canDraw, hasWebAssembly, isNewEnoughForPython } from "./features";

function showInstead(name: string): void {
  var script = document.getElementById("browser-check") as HTMLElement;
  var notice = script.getAttribute("data-" + name) ?? "";
  // Turn the rest of the page into hidden text, so that it doesn't download Python only to fail.
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- After `stop()`, Chrome never paints.
  document.write(notice + '<plaintext style="display: none">');
}

if (!canDraw() || !isNewEnoughForPython()) showInstead("too-old");
else if (!hasWebAssembly()) showInstead("no-webassembly");
