/** Dates and times in the browser's time zone, as digits. */

const padded = (part: number) => String(part).padStart(2, "0");

/** The local date, such as 2026-03-09. */
export const localDay = (time = new Date()): string =>
  [time.getFullYear(), time.getMonth() + 1, time.getDate()].map(padded).join("-");

/** The local hours, minutes and seconds, two digits each. */
export const localClock = (time = new Date()): string[] =>
  [time.getHours(), time.getMinutes(), time.getSeconds()].map(padded);
