/** The first script of each JupyterLite page. It starts Python, and watches over the rest. */

import { revalidateLiteFiles } from "../../compat/liteFetch";
import { interceptKernelWorkers } from "../../compat/liteWorker";
import { joinWrites } from "../../compat/liteWrites";
import { askedLanguage } from "../../pages/address";
import { chosenLanguage } from "../../pages/language/choice";
import type { Words } from "../../runtime/generated";
import { translator } from "../../components/translator";
import css from "../lite.css";
import {
  APP_STARTED,
  OUTPUT_CUT,
  shareWords,
  WITH_TABLES,
  type OutputReport,
  type PythonReport,
} from "./signals";
import { Trouble } from "./trouble";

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
const trouble = new Trouble();
const path = new URLSearchParams(location.search).get("path") ?? "";
followLanguage();
document.head.appendChild(document.createElement("style")).textContent = css;

let hasStarted = false;
trouble.expect("app");
addEventListener(APP_STARTED, () => {
  hasStarted = true;
  trouble.started("app");
});
addEventListener("unhandledrejection", ({ reason }) => {
  if ((reason as Error | undefined)?.name === "ChunkLoadError") trouble.lostFile();
  else trouble.failed("app");
});
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement && target.src.startsWith(root)) trouble.lostFile();
  },
  { capture: true },
);
revalidateLiteFiles(root, () => {
  if (!hasStarted) trouble.lostFile();
});

const name = SETTINGS.withTables.includes(path) ? WITH_TABLES : "";
const early = location.href.startsWith(`${root}notebooks/`)
  ? { script: root + SETTINGS.early, loader: SETTINGS.loader, name }
  : null;
interceptKernelWorkers(early, (worker) => {
  trouble.expect("python");
  worker.addEventListener("error", () => trouble.failed("python"));
  joinWrites(worker);
  type Report = Partial<PythonReport & OutputReport> | null;
  worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
    if (data?.yahtzeePython) trouble[data.yahtzeePython]("python");
    if (data?.yahtzeeOutput === "cut") dispatchEvent(new Event(OUTPUT_CUT));
  });
});

/** A translated notebook has its own. With `lang`, a notebook gives way to its translation. */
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
  void words.then((found) => (trouble.words = translator(found)));
}
