/** Which language a visitor gets, and where the site has a page in it. */

import { askedLanguage } from "../address";
import { GuardedStorage } from "../../storage/backing";

const ENGLISH = "en";
const KEY = "yahtzee-widget:language";
/** From the top of the site: the pages that there are in each language. */
const PAGE = /^(|play\/|teach\/|learn\/.+\/)(?:index(?:\.[\w-]+)?\.html)?$/;

class Picked extends GuardedStorage {
  read(): string | null {
    return this.attempt((backing) => backing.getItem(KEY));
  }

  write(tag: string): boolean {
    return this.attempt((backing) => backing.setItem(KEY, tag)) !== null;
  }
}

/** The one of the site's `languages` that serves a `tag`, as "de" serves "de-AT". */
export function languageFor(tag: string, languages: string[]): string | undefined {
  const whole = tag.toLowerCase().replace("_", "-");
  const base = (one: string) => one.split("-")[0];
  return (
    languages.find((one) => one.toLowerCase() === whole) ??
    languages.find((one) => base(one) === base(whole))
  );
}

/** The address's `lang`, the picker's last choice, a translated page's `own`, or the browser's. */
export function chosenLanguage(languages: string[], own: string): string {
  const picked = new Picked().read();
  const wishes = [askedLanguage(), picked, own !== ENGLISH && own, ...navigator.languages];
  return wishes.map((tag) => tag && languageFor(tag, languages)).find(Boolean) || ENGLISH;
}

/** Says whether the browser will remember it. */
export const pickLanguage = (tag: string): boolean => new Picked().write(tag);

/** As site_builder/parts.py names the files of each language. */
export const fileIn = (name: string, tag: string): string =>
  tag === ENGLISH ? name : name.replace(".", `.${tag}.`);

/** With `isPinned`, the address says `lang` too. One that isn't our page's is left as it is. */
export function pageIn(address: string, root: string, tag: string, isPinned: boolean): string {
  const url = new URL(address);
  const path = url.origin + url.pathname;
  const folder = path.startsWith(root) ? PAGE.exec(path.slice(root.length))?.[1] : undefined;
  if (folder === undefined) return address;
  const others = (text: string) =>
    text
      .slice(1)
      .split("&")
      .filter((part) => part && !/^(amp;)*lang=/i.test(part));
  const query = [...(isPinned ? [`lang=${tag}`] : []), ...others(url.search)].join("&");
  const hash = others(url.hash).join("&");
  const file = tag === ENGLISH ? "" : fileIn("index.html", tag);
  return root + folder + file + (query && `?${query}`) + (hash && `#${hash}`);
}
