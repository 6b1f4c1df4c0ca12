/** The SCORM 1.2 API, which a learning platform puts in a window around the package. */

export interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

export type Values = Record<string, string>;

export const SUSPENDED = "cmi.suspend_data";
export const STATUS = "cmi.core.lesson_status";
export const SCORE = "cmi.core.score.raw";
/** It holds our id for the attempt, since SCORM 1.2 gives none. */
export const LOCATION = "cmi.core.lesson_location";
/** Every platform must take these. One may do without the interactions. */
const REQUIRED = [SUSPENDED, STATUS, SCORE];

export const without = (values: Values, name: string): Values =>
  Object.fromEntries(Object.entries(values).filter(([other]) => other !== name));

/** In a frame around this one, or around the window that opened one of those. */
export function findApi(start: Window): Api | null {
  const queue = new Set([start]);
  for (const one of queue) {
    try {
      const { API } = one as { API?: Api };
      if (API) return API;
    } catch {
      // It has another origin, but a frame around it may not.
    }
    for (const next of [one.parent, one.opener as Window | null]) if (next) queue.add(next);
  }
  return null;
}

/** As CMITimespan. */
export function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.floor(milliseconds / 1000), 9999 * 3600);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** Some platforms answer with a boolean, and some throw when they are offline. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/** From LMSInitialize to LMSFinish. Its methods return the platform's answer, and never throw. */
export class Session {
  private readonly since = performance.now();

  private constructor(private readonly api: Api) {}

  static open(api: Api | null): Session | null {
    return api && succeeds(() => api.LMSInitialize("")) ? new Session(api) : null;
  }

  get(name: string): string {
    try {
      // It may be a String object, or a number.
      return (this.api.LMSGetValue(name) as string | number | undefined)?.toString() ?? "";
    } catch {
      return "";
    }
  }

  commit(values: Values): boolean {
    const isAccepted = this.set(values);
    return succeeds(() => this.api.LMSCommit("")) && isAccepted;
  }

  finish(values: Values): void {
    this.set(values);
    succeeds(() => this.api.LMSFinish(""));
  }

  private set(values: Values): boolean {
    if (!Object.keys(values).length) return true;
    const time = { "cmi.core.session_time": timespan(performance.now() - this.since) };
    return Object.entries({ ...values, ...time })
      .filter(([name, text]) => !succeeds(() => this.api.LMSSetValue(name, text)))
      .every(([name]) => !REQUIRED.includes(name));
  }
}
