/** The page as a frame in someone's lesson. docs/hosting.md lists the messages. */

import type { Summary } from "../runtime/generated";

const SMALLEST = 0.6;

function post(type: string, details: object): void {
  if (parent !== window) parent.postMessage({ source: "yahtzee-widget", type, ...details }, "*");
}

function tellHeight(height: number): void {
  post("height", { height });
  // Canvas strips scripts from a page, but heeds this.
  if (parent !== window) parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

/** resizeFrames.ts asks, in case it came too late to hear. */
function answerMeasuring(content: HTMLElement): void {
  addEventListener("message", ({ source, data }: MessageEvent<Record<string, unknown> | null>) => {
    const isAsked = data?.source === "yahtzee-widget" && data.type === "measure";
    if (isAsked && source === parent) tellHeight(content.offsetHeight);
  });
}

let told = "";

export function tellHost(summary: Summary, save: string | null): void {
  const text = JSON.stringify(summary);
  if (text !== told) post(summary.finished ? "result" : "progress", { ...summary, save });
  told = text;
}

/**
 * Reports the height that the content needs, and shrinks it into a frame that stays shorter.
 * A transform leaves the layout alone, so shrinking never changes the height reported.
 */
export function fitFrame(content: HTMLElement): void {
  let height = 0;
  const fit = () => {
    if (content.offsetHeight !== height) tellHeight((height = content.offsetHeight));
    const scale = Math.max(Math.min(innerHeight / height, 1), SMALLEST);
    content.style.scale = scale < 1 ? String(scale) : "";
    document.body.style.height = `${Math.floor(height * scale)}px`;
  };
  new ResizeObserver(fit).observe(content);
  addEventListener("resize", fit);
  answerMeasuring(content);
}

/** For a page that scrolls if its frame stays shorter. */
export function reportHeight(content: HTMLElement): void {
  new ResizeObserver(() => tellHeight(content.offsetHeight)).observe(content);
  answerMeasuring(content);
}
