/** The player's settings, which the browser remembers for every table. */

import { Notifier } from "../components/notifier";
import { StoredChoices } from "../storage/webStorage";

const DEFAULTS = {
  awake: true,
  sorted: false,
  sound: false,
  vibration: false,
  fastBots: false,
  knowsMat: false,
};

export type Choices = typeof DEFAULTS;

class Preferences extends Notifier {
  private readonly stored = new StoredChoices<Choices>("yahtzee-widget:preferences");
  state = this.stored.read(DEFAULTS);

  set(name: keyof Choices, value: boolean): void {
    // Read afresh, since another tab may have changed the other settings.
    this.state = this.stored.write({ ...this.stored.read(this.state), [name]: value });
    this.notify();
  }
}

export const preferences = new Preferences();
