/** Chooses and remembers a visitor's language, and finds a page's address in that language. */

import { askedLanguage } from "../components/address";
import { GuardedStorage } from "./webStorage";

const ENGLISH = "en";
const KEY = "yahtzee-widget:language";
/** Matches the path, from the site's root, of a page that exists in every language. */
const PAGE = /^(|rules\/|play\/|teach\/|learn\/.+\/)(?:index(?:\.[\w-]+)?\.html)?$/;

/** Which of the site's `languages` fits a language tag, as "de" fits "de-AT". */
export function languageFor(tag: string, languages: string[]): string | undefined {
  const whole = tag.toLowerCase().replace("_", "-");
  const base = (one: string) => one.split("-")[0];
  return (
    languages.find((one) => one.toLowerCase() === whole) ??
    languages.find((one) => base(one) === base(whole))
  );
}

/** Tries the address's `lang`, the last pick, a translated page's `own`, and then the browser's. */
export function chosenLanguage(languages: string[], own: string): string {
  const picked = new GuardedStorage().attempt((area) => area.getItem(KEY));
  const wishes = [askedLanguage(), picked, own !== ENGLISH && own, ...navigator.languages];
  return wishes.map((tag) => tag && languageFor(tag, languages)).find(Boolean) || ENGLISH;
}

/** Stores the visitor's choice. Returns false if the browser refuses. */
export const pickLanguage = (tag: string): boolean =>
  new GuardedStorage().attempt((area) => area.setItem(KEY, tag)) !== null;

/** A file's name in a language, as the site's builder writes it. */
export const fileIn = (name: string, tag: string): string =>
  tag === ENGLISH ? name : name.replace(".", `.${tag}.`);

/**
 * The address of the same page in the language `tag`. With `isPinned`, it has a `lang` parameter.
 * An address that isn't one of the site's translated pages is returned unchanged.
 */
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
