/** The first script of each JupyterLite page. It starts Python early, and reports a failed start. */

import { interceptKernelWorkers, joinWrites, revalidateLiteFiles } from "../../compat/jupyterlite";
import { translator } from "../../components/translator";
import { askedLanguage } from "../../components/address";
import { chosenLanguage } from "../../storage/languageChoice";
import type { Words } from "../../runtime/generated";
import {
  APP_STARTED,
  footer,
  NEXT_START,
  OUTPUT_CUT,
  shareWords,
  WITH_TABLES,
  type OutputReport,
  type PythonReport,
} from "./shared";
import { onceQuiet } from "./quiet";
import css from "../lite.css";

const SLOW_MS = 60_000;

type Part = "app" | "python";

/** Shows a notice with a Retry button when a part of the start fails or takes too long. */
class StartNotice {
  /** English, until the page's own language has downloaded. */
  words = translator();

  private readonly timers = new Map<Part, number>();
  private readonly texts = new Map<Part | "script", string>();
  private readonly notice = document.createElement("div");

  constructor() {
    this.notice.className = "yahtzee-trouble";
    this.notice.setAttribute("role", "alert");
    addEventListener("DOMContentLoaded", () => this.draw());
  }

  /** Starts a timer for `part`. If it is slow, a notice shows until it has started. */
  expect(part: Part): void {
    const warn = () => {
      const { t } = this.words;
      const text =
        part === "app"
          ? t("The page hasn't loaded yet. A download may have failed.")
          : t("Python hasn't started yet. A download may have failed.");
      this.say(part, text);
    };
    this.started(part);
    this.timers.set(part, window.setTimeout(warn, SLOW_MS));
  }

  started(part: Part): void {
    clearTimeout(this.timers.get(part));
    this.timers.delete(part);
    this.texts.delete(part);
    this.draw();
  }

  /** Ignored once `part` has started, since JupyterLite reports later errors itself. */
  failed(part: Part): void {
    if (!this.timers.has(part)) return;
    clearTimeout(this.timers.get(part));
    const { t } = this.words;
    this.say(
      part,
      part === "app"
        ? t("The page couldn't load. Check your connection.")
        : t("Python couldn't start. Check your connection."),
    );
  }

  /** This notice is never cleared, since JupyterLite carries on without the missing file. */
  lostFile(): void {
    const { t } = this.words;
    this.say("script", t("Part of this page didn't download. Check your connection."));
  }

  private say(about: Part | "script", text: string): void {
    this.texts.set(about, text);
    this.draw();
  }

  private draw(): void {
    const [text] = this.texts.values();
    if (!text) {
      this.notice.remove();
      return;
    }
    const { t, language } = this.words;
    this.notice.lang = language;
    const retry = document.createElement("button");
    retry.textContent = t("Retry");
    retry.onclick = () => location.reload();
    this.notice.replaceChildren(text, retry);
    if (document.body as HTMLElement | null) footer().prepend(this.notice);
  }
}

/** From site_builder/lite.py. */
declare const SETTINGS: {
  loader: string;
  early: string;
  withTables: string[];
  /** By language, the file that has its words. */
  words: Record<string, string>;
  /** By path, each translated notebook's original and language. */
  translated: Record<string, [string, string]>;
};

const root = new URL(document.currentScript?.dataset.root ?? "./", location.href).href;
const notice = new StartNotice();
const path = new URLSearchParams(location.search).get("path") ?? "";
followLanguage();
document.head.appendChild(document.createElement("style")).textContent = css;

let hasStarted = false;
notice.expect("app");
addEventListener(APP_STARTED, () => {
  hasStarted = true;
  notice.started("app");
});
addEventListener("unhandledrejection", ({ reason }) => {
  if ((reason as Error | undefined)?.name === "ChunkLoadError") notice.lostFile();
  else notice.failed("app");
});
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement && target.src.startsWith(root)) notice.lostFile();
  },
  { capture: true },
);
revalidateLiteFiles(root, () => {
  if (!hasStarted) notice.lostFile();
});

const name = SETTINGS.withTables.includes(path) ? WITH_TABLES : "";
const early = location.href.startsWith(`${root}notebooks/`)
  ? { script: root + SETTINGS.early, loader: SETTINGS.loader, name }
  : null;
interceptKernelWorkers(early, (worker) => {
  notice.expect("python");
  worker.addEventListener("error", () => notice.failed("python"));
  joinWrites(worker);
  onceQuiet(worker, () => new Worker(root + SETTINGS.loader, { type: "module", name: NEXT_START }));
  type Report = Partial<PythonReport & OutputReport> | null;
  worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
    if (data?.yahtzeePython) notice[data.yahtzeePython]("python");
    if (data?.yahtzeeOutput === "cut") dispatchEvent(new Event(OUTPUT_CUT));
  });
});

/** Loads the page's language, and with `lang` in the URL, opens the notebook's translation. */
function followLanguage(): void {
  const { translated, words: files } = SETTINGS;
  const language = translated[path]?.[1] ?? chosenLanguage(["en", ...Object.keys(files)], "en");
  const [other] =
    Object.entries(translated).find(([, [from, to]]) => from === path && to === language) ?? [];
  if (other && askedLanguage()) {
    const address = new URL(location.href);
    address.searchParams.set("path", other);
    location.replace(address);
  }
  const file = files[language];
  if (!file) return;
  const words = fetch(root + file, { signal: AbortSignal.timeout(20_000) })
    .then((response) => response.json() as Promise<Words>)
    .catch(() => null);
  shareWords(words);
  void words.then((found) => (notice.words = translator(found)));
}
