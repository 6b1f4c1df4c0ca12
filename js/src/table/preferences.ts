/** A player's choices under Menu. They are remembered in the browser, for every table. */

import { KeptChoices } from "../storage/choices";
import { Notifier } from "../components/notifier";

const USUAL = { awake: true, sorted: false, sound: false, vibration: false, fastBots: false };

export type Choices = typeof USUAL;

class Preferences extends Notifier {
  /** Only a page that is all ours may make a noise, buzz or keep the screen on. */
  ownsDevice = false;

  private readonly kept = new KeptChoices<Choices>("yahtzee-widget:preferences");
  private chosen = this.kept.read(USUAL);

  get state(): Choices {
    const quiet = { awake: false, sound: false, vibration: false };
    return this.ownsDevice ? this.chosen : { ...this.chosen, ...quiet };
  }

  set(name: keyof Choices, value: boolean): void {
    // Another tab may have changed the others.
    this.chosen = this.kept.write({ ...this.kept.read(this.chosen), [name]: value });
    this.notify();
  }
}

export const preferences = new Preferences();
