/** The site's `embed.js`: on a host's page, gives our frames the height that they ask for. */

const SOURCE = "yahtzee-widget";
const TALLEST = 100_000;

const frames = () => [...document.querySelectorAll("iframe")];

addEventListener("message", ({ source, data }: MessageEvent<Record<string, unknown> | null>) => {
  if (data?.source !== SOURCE || data.type !== "height") return;
  const { height } = data;
  const frame = frames().find((one) => one.contentWindow === source);
  if (!frame || typeof height !== "number" || !(height > 0)) return;
  // A border from the host's theme must not come out of the height.
  frame.style.boxSizing = "content-box";
  frame.style.height = `${Math.min(Math.ceil(height), TALLEST)}px`;
});

// A frame that loaded before this script has already sent its height, so ask for it again.
for (const frame of frames()) {
  if (/\/(play|learn)\//.test(frame.src)) {
    frame.contentWindow?.postMessage({ source: SOURCE, type: "measure" }, "*");
  }
}

export {};
