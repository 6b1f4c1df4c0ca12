/** The notices at the foot of a notebook, a line for each topic. */

import type { Translator } from "../components/translator";

/** In the order that their lines appear, from the top. */
const TOPICS = ["end", "copy", "output", "save", "run", "start", "python"] as const;

type Topic = (typeof TOPICS)[number];

export interface Notice {
  text: string;
  button?: [label: string, action: () => void];
  link?: [label: string, address: string];
  /** Adds a Close button, which calls this. */
  onClose?: () => void;
}

const bars = new WeakMap<HTMLElement, Bar>();

export class Bar {
  private readonly lines = new Map<Topic, { node: HTMLElement; notice: Notice }>();
  private readonly node = document.createElement("div");

  /** The bar in `parent`, which is created on first use. */
  static of(parent: HTMLElement, words: Translator): Bar {
    const bar = bars.get(parent) ?? new Bar(parent, words);
    bars.set(parent, bar);
    return bar;
  }

  private constructor(
    parent: HTMLElement,
    private readonly words: Translator,
  ) {
    Object.assign(this.node, { className: "yahtzee-lesson-bar", lang: words.language });
    this.node.setAttribute("role", "status");
    this.node.setAttribute("aria-atomic", "false");
    parent.append(this.node);
  }

  say(topic: Topic, notice: Notice | null): void {
    const old = this.lines.get(topic);
    if (old && old.notice.text === notice?.text) {
      old.notice = notice; // Redrawing would make a screen reader repeat the text.
      return;
    }
    old?.node.remove();
    this.lines.delete(topic);
    if (!notice) return;
    const node = this.draw(topic, notice);
    const [below] = TOPICS.slice(TOPICS.indexOf(topic)).flatMap((it) => this.lines.get(it) ?? []);
    this.node.insertBefore(node, below?.node ?? null);
    this.lines.set(topic, { node, notice });
  }

  private draw(topic: Topic, { text, button, link, onClose }: Notice): HTMLElement {
    const { t } = this.words;
    const line = document.createElement("div");
    const add = (tag: "span" | "button" | "a", textContent: string, more: object = {}) =>
      line.appendChild(Object.assign(document.createElement(tag), { textContent }, more));
    const current = () => this.lines.get(topic)?.notice;
    line.dataset.topic = topic;
    add("span", text);
    if (button) add("button", button[0], { onclick: () => current()?.button?.[1]() });
    if (link) add("a", link[0], { href: link[1] });
    if (onClose) {
      const onclick = () => {
        current()?.onClose?.();
        this.say(topic, null);
      };
      add("button", "✕", { className: "close", onclick }).setAttribute("aria-label", t("Close"));
    }
    return line;
  }
}
