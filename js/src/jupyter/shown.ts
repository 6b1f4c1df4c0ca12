/** How a widget tells our Jupyter extension that it is on screen. They are separate bundles. */

import type { HostedModel } from "../compat/lateStart";

/** An event on the window. In a host without the extension, nothing hears it. */
export const SHOWN = "yahtzee-widget-shown";

export interface Shown {
  model: HostedModel;
  /** Shows under the widget why its work isn't being kept, or with "" nothing. */
  warn: (text: string) => void;
}
