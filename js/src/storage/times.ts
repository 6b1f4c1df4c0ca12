/** In milliseconds. Showing a date beyond what `Date` can hold would throw. */
export const isTime = (value: unknown): value is number =>
  typeof value === "number" && !isNaN(+new Date(value));
