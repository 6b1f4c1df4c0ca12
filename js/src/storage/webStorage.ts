/** `localStorage` and its like, without the exceptions that they throw when blocked or full. */

/** As in `localStorage`, the stored keys are the object's own properties. */
export type StorageArea = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Blocked storage reads as empty, and refuses every write. The widget needs only this much. */
class JsonStorage {
  /** `area` is a function, since merely naming a blocked `localStorage` throws. */
  constructor(private readonly area: () => StorageArea = () => localStorage) {}

  /** Null if the key is missing, or its value is not JSON. */
  get(key: string): unknown {
    return this.attempt((area): unknown => JSON.parse(area.getItem(key) ?? ""));
  }

  /** Stores the value as JSON. Returns false if the browser refuses. */
  put(key: string, value: object): boolean {
    return this.attempt((area) => area.setItem(key, JSON.stringify(value))) !== null;
  }

  /** Returns the result of `use`, or null if it throws. */
  attempt<T>(use: (area: StorageArea) => T): T | null {
    try {
      return use(this.area());
    } catch {
      return null;
    }
  }
}

export class GuardedStorage extends JsonStorage {
  get isBlocked(): boolean {
    return this.attempt(() => true) === null;
  }

  delete(key: string): void {
    this.attempt((area) => area.removeItem(key));
  }

  /** The keys that start with `prefix`, without that prefix. */
  idsUnder(prefix: string): string[] {
    const keys = (this.attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  }
}

/** A group of settings, stored under one key. */
export class StoredChoices<Choices extends object> extends JsonStorage {
  constructor(
    private readonly key: string,
    area?: () => StorageArea,
  ) {
    super(area);
  }

  /** A setting that is missing, or has the wrong type, takes its default. */
  read(defaults: Choices): Choices {
    const stored = this.get(this.key) as Record<string, unknown> | null;
    const pairs = Object.entries(defaults).map(([name, value]: [string, unknown]) => [
      name,
      typeof stored?.[name] === typeof value ? stored?.[name] : value,
    ]);
    return Object.fromEntries(pairs) as Choices;
  }

  /** Returns the choices, so that the caller has them for this visit even if storing fails. */
  write(choices: Choices): Choices {
    this.put(this.key, choices);
    return choices;
  }
}

/** Whether a stored value is milliseconds that `Date` can hold. Formatting any other throws. */
export const isTime = (value: unknown): value is number =>
  typeof value === "number" && !isNaN(+new Date(value));

export const freshId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
