/** Base classes for objects that views subscribe to. */

/** Calls its listeners whenever a subclass reports a change. */
export class Notifier {
  private readonly listeners = new Set<() => void>();

  get isWatched(): boolean {
    return this.listeners.size > 0;
  }

  /** Returns a function that unsubscribes the listener. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected notify(): void {
    for (const listener of this.listeners) listener();
  }
}

/** A notifier with an immutable state, which `set` replaces. */
export abstract class Store<State> extends Notifier {
  abstract state: State;

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.notify();
  }
}
