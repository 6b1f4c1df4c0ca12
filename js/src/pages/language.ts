/** The first script of every page: moves to the visitor's language, and runs the picker. */

import { askedLanguage } from "../components/address";
import { chosenLanguage, pageIn, pickLanguage } from "../storage/languageChoice";

const settings = (document.currentScript as HTMLElement).dataset;
const root = new URL(settings.root || "./", location.href).href;
const own = document.documentElement.lang;
const wanted = chosenLanguage(settings.languages?.split(" ") ?? [], own);

function moveTo(address: string): void {
  if (history.state) {
    // The state names this tab's game, and a reload keeps it where a navigation wouldn't.
    history.replaceState(history.state, "", address);
    location.reload();
  } else location.replace(address);
}

/** Points a clicked link at the page in this language, and passes on any `lang` parameter. */
function keepLanguage(event: Event): void {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link?.href || link.getAttribute("href")?.startsWith("#")) return;
  if (askedLanguage(new URL(link.href))) return;
  const address = pageIn(link.href, root, own, !!askedLanguage());
  if (address !== link.href) link.href = address;
}

const address = pageIn(location.href, root, wanted, !!askedLanguage());
if (wanted !== own && address !== location.href) {
  stop(); // Otherwise this page would start Python, and flash in the wrong language.
  moveTo(address);
}
for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, keepLanguage, true);
addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || target.id !== "language") return;
  const { value } = target;
  target.value = own; // Back may restore this page, whose picker should show its own language.
  moveTo(pageIn(location.href, root, value, !pickLanguage(value)));
});
