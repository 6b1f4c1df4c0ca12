const padded = (part: number) => String(part).padStart(2, "0");

/** Like 2026-03-09, by the reader's clock. */
export const localDay = (time = new Date()): string =>
  [time.getFullYear(), time.getMonth() + 1, time.getDate()].map(padded).join("-");

/** Hours, minutes and seconds, two digits each. */
export const localClock = (time = new Date()): string[] =>
  [time.getHours(), time.getMinutes(), time.getSeconds()].map(padded);
