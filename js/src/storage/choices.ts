import { GuardedStorage, type Backing } from "./backing";

/** Settings under one key. If they can't be stored, their owner still has them for this visit. */
export class KeptChoices<Choices extends object> extends GuardedStorage {
  constructor(
    private readonly key: string,
    backing?: () => Backing,
  ) {
    super(backing);
  }

  /** The `usual` one stands in for any that is missing, or of another type. */
  read(usual: Choices): Choices {
    const stored = this.get(this.key) as Record<string, unknown> | null;
    const pairs = Object.entries(usual).map(([name, value]: [string, unknown]) => [
      name,
      typeof stored?.[name] === typeof value ? stored?.[name] : value,
    ]);
    return Object.fromEntries(pairs) as Choices;
  }

  write(choices: Choices): Choices {
    this.put(this.key, choices);
    return choices;
  }
}
