/** Generates every copy of a JSON value in which one part is missing, or is a wrong value. */

const ODD = [undefined, null, true, -1, 1e99, "", "x", [], [null], {}];

export function* damaged(value: unknown): Generator {
  yield* ODD;
  if (!value || typeof value !== "object") return;
  for (const [key, part] of Object.entries(value)) {
    for (const changed of damaged(part)) {
      yield Array.isArray(value) ? value.with(+key, changed) : { ...value, [key]: changed };
    }
  }
}
