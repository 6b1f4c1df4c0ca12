/** Something that views follow. */
export class Notifier {
  private readonly listeners = new Set<() => void>();

  get isWatched(): boolean {
    return this.listeners.size > 0;
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected notify(): void {
    for (const listener of this.listeners) listener();
  }
}

/** One whose state is replaced at each change. */
export abstract class Store<State> extends Notifier {
  abstract state: State;

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.notify();
  }
}
