/** What a page's address asks for, and the id of the stored work that this tab was showing. */
export interface Address {
  readonly isEmbedded: boolean;
  /** The part of a game that it asks for with `show`, if that isn't all of it. */
  readonly part?: "dice" | "pad";
  /** Whatever the address says besides `embed`, `lang` and `show`. Only Python reads it. */
  readonly link: string;
  remembered(): string | undefined;
  /** Notes the id in the tab's history, so that a reload finds this tab's work. */
  remember(id: string, keepsLink: boolean): void;
}

/** The page's address without its link. */
export const pageUrl = () => new URL(".", location.href).href;

/** The query's and the fragment's parts, still encoded. HTML may have left `&amp;` for `&`. */
const partsOf = ({ search, hash }: URL | Location) =>
  `${search.slice(1)}&${hash.slice(1)}`.split(/&(?:amp;)*/).filter(Boolean);

/** A parameter that the page itself reads, with any punctuation that ended a sentence. */
const PAGES_OWN = /^(embed|lang|show|analyse)(?:=([\w-]*))?(?:%[23][2E]|[^\w%])*$/i;

/** The value of such a parameter: "" if it has none, and undefined if it isn't there. */
function parameter(name: string, address: URL | Location): string | undefined {
  const found = partsOf(address)
    .map((part) => PAGES_OWN.exec(part))
    .find((match) => match?.[1]?.toLowerCase() === name);
  return found ? (found[2] ?? "") : undefined;
}

/** Whether an address is an analysis board's. */
export const isBoard = (address: URL | Location = location): boolean =>
  parameter("analyse", address) !== undefined;

/** The language that an address asks for with `lang`. */
export const askedLanguage = (address: URL | Location = location): string | undefined =>
  parameter("lang", address) || undefined;

/** This page's address with another link, such as "?analyse=1", or with none. */
export function addressWith(tail = ""): string {
  const language = askedLanguage();
  const { isEmbedded, part } = readAddress();
  const parts = [
    isEmbedded && "embed=1",
    language && `lang=${language}`,
    part && `show=${part}`,
    tail.slice(1),
  ];
  return location.pathname + `?${parts.filter(Boolean).join("&")}`.replace(/^\?$/, "");
}

export function readAddress(): Address {
  const remembered = () => (history.state as { game?: string } | null)?.game;
  const show = parameter("show", location)?.toLowerCase();
  const part = show === "dice" || show === "pad" ? show : undefined;
  // Any other value of `show` stays in the link, for Python to refuse.
  const own = part || show === "all" ? /^(embed|lang|show)$/i : /^(embed|lang)$/i;
  return {
    isEmbedded: !/^(0|false|no)$/i.test(parameter("embed", location) ?? "0"),
    part,
    link: partsOf(location)
      .filter((text) => !own.test(PAGES_OWN.exec(text)?.[1] ?? ""))
      .join("&"),
    remembered,
    remember(id, keepsLink) {
      if (isBoard()) return; // The table's entry in the tab's history is the one before this.
      if (remembered() !== id)
        history.replaceState({ ...history.state, game: id }, "", keepsLink ? null : addressWith());
    },
  };
}
