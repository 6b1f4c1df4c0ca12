/** The player's settings, which the browser remembers for every table. */

import { Notifier } from "../components/notifier";
import { StoredChoices } from "../storage/webStorage";

const DEFAULTS = { awake: true, sorted: false, sound: false, vibration: false, fastBots: false };

export type Choices = typeof DEFAULTS;

class Preferences extends Notifier {
  /**
   * Set by the play page. A table in someone else's page may not play sounds, vibrate or keep the
   * screen on.
   */
  ownsDevice = false;

  private readonly stored = new StoredChoices<Choices>("yahtzee-widget:preferences");
  private chosen = this.stored.read(DEFAULTS);

  get state(): Choices {
    const quiet = { awake: false, sound: false, vibration: false };
    return this.ownsDevice ? this.chosen : { ...this.chosen, ...quiet };
  }

  set(name: keyof Choices, value: boolean): void {
    // Read afresh, since another tab may have changed the other settings.
    this.chosen = this.stored.write({ ...this.stored.read(this.chosen), [name]: value });
    this.notify();
  }
}

export const preferences = new Preferences();
