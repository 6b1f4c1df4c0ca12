/** Says so, with Retry, when a part of the start fails or takes too long. */

import { translator } from "../../components/translator";
import { footer } from "./footer";

const SLOW_MS = 60_000;

type Part = "app" | "python";

export class Trouble {
  /** English, until the page's own have arrived. */
  words = translator();

  private readonly timers = new Map<Part, number>();
  private readonly texts = new Map<Part | "script", string>();
  private readonly notice = document.createElement("div");

  constructor() {
    this.notice.className = "yahtzee-trouble";
    this.notice.setAttribute("role", "alert");
    addEventListener("DOMContentLoaded", () => this.draw());
  }

  /** A slow start carries on behind its notice, which goes if it ends well. */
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

  /** Only while the part is expected: a later error is JupyterLite's to report. */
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

  /** This notice stays, since JupyterLite goes on without the kernel or the tables. */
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
