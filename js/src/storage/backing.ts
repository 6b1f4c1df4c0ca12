/** Its keys are its own properties, as in `localStorage`. */
export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Storage that may be blocked, which throws even on being named, and then reads as empty. */
export abstract class GuardedStorage {
  constructor(private readonly backing: () => Backing = () => localStorage) {}

  get isBlocked(): boolean {
    return this.attempt(() => true) === null;
  }

  /** Null if it is missing, or is not JSON. */
  protected get(key: string): unknown {
    return this.attempt((backing): unknown => JSON.parse(backing.getItem(key) ?? ""));
  }

  /** What follows `prefix` in each key that has it. */
  protected idsUnder(prefix: string): string[] {
    const keys = (this.attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  }

  protected delete(key: string): void {
    this.attempt((backing) => backing.removeItem(key));
  }

  /** Whether it could be stored. */
  protected put(key: string, value: object): boolean {
    return this.attempt((backing) => backing.setItem(key, JSON.stringify(value))) !== null;
  }

  protected attempt<T>(use: (backing: Backing) => T): T | null {
    try {
      return use(this.backing());
    } catch {
      return null;
    }
  }
}
