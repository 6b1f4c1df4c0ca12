/** The messages that a framed page sends to its host. docs/hosting.md lists them. */

import type { Summary } from "../runtime/generated";

const SMALLEST_SCALE = 0.6;

function post(type: string, details: object): void {
  if (parent !== window) parent.postMessage({ source: "yahtzee-widget", type, ...details }, "*");
}

function tellHeight(height: number): void {
  post("height", { height });
  // Canvas, the course platform, strips embed.js from its pages but obeys this message.
  if (parent !== window) parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

/** The host's resizeFrames.ts asks for the height, in case it loaded after the first report. */
function answerMeasuring(content: HTMLElement): void {
  addEventListener("message", ({ source, data }: MessageEvent<Record<string, unknown> | null>) => {
    const isAsked = data?.source === "yahtzee-widget" && data.type === "measure";
    if (isAsked && source === parent) tellHeight(content.offsetHeight);
  });
}

let lastSummary = "";

/** Sends the progress or the result, unless the summary is the same as last time. */
export function tellHost(summary: Summary, save: string | null): void {
  const text = JSON.stringify(summary);
  if (text !== lastSummary) post(summary.finished ? "result" : "progress", { ...summary, save });
  lastSummary = text;
}

/**
 * Reports the height that the content needs, and shrinks the content if the frame stays shorter.
 * A transform leaves the layout alone, so shrinking never changes the height reported.
 */
export function fitFrame(content: HTMLElement): void {
  let height = 0;
  const fit = () => {
    if (content.offsetHeight !== height) tellHeight((height = content.offsetHeight));
    const scale = Math.max(Math.min(innerHeight / height, 1), SMALLEST_SCALE);
    content.style.scale = scale < 1 ? String(scale) : "";
    document.body.style.height = `${Math.floor(height * scale)}px`;
  };
  new ResizeObserver(fit).observe(content);
  addEventListener("resize", fit);
  answerMeasuring(content);
}

/** Reports the height only, for a page that scrolls if its frame stays shorter. */
export function reportHeight(content: HTMLElement): void {
  new ResizeObserver(() => tellHeight(content.offsetHeight)).observe(content);
  answerMeasuring(content);
}
