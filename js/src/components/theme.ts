/**
 * Sets `data-theme` on the host to match the page around it.
 *
 * Every notebook marks its dark theme differently, but all of them write light text in it.
 */
export function followTheme(host: HTMLElement, signal: AbortSignal): void {
  const update = () => {
    const { color } = getComputedStyle(host);
    if (color) host.dataset.theme = isLight(color) ? "dark" : "light";
  };
  const restyling = new MutationObserver(update);
  for (const element of [document.documentElement, document.body]) {
    restyling.observe(element, { attributes: true });
  }
  // A view is drawn before it joins the page, and has no colour until then.
  const attachment = new ResizeObserver(update);
  attachment.observe(host);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => {
    restyling.disconnect();
    attachment.disconnect();
  });
  update();
}

let pixel: CanvasRenderingContext2D | null = null;

/** A canvas reads every colour notation, including oklch(). */
function isLight(color: string): boolean {
  pixel ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pixel) return false;
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}
