/** A frame loses its history when its host is reloaded, so it goes by how lately this tab left it. */

import { GuardedStorage } from "../../storage/backing";

const PREFIX = "yahtzee-widget:left:";
/** Long enough for a slow page to load, and too short for another pupil to log in. */
const RELOAD_MS = 10_000;

export class FrameReloads extends GuardedStorage {
  constructor() {
    super(() => sessionStorage);
  }

  leave(id: string): void {
    this.put(PREFIX + id, { time: Date.now() });
  }

  isReload(id: string): boolean {
    const left = this.get(PREFIX + id) as { time: number } | null;
    this.delete(PREFIX + id);
    return !!left && Date.now() - left.time < RELOAD_MS;
  }
}
