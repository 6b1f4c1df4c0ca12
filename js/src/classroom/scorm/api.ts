/** The SCORM 1.2 API, which a learning platform provides in a window around the package. */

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
/** SCORM 1.2 gives an attempt no id, so the package stores an id of its own in this field. */
export const LOCATION = "cmi.core.lesson_location";
/** A commit fails if the platform refuses one of these. Other values are optional. */
const REQUIRED = [SUSPENDED, STATUS, SCORE];

export const without = (values: Values, name: string): Values =>
  Object.fromEntries(Object.entries(values).filter(([other]) => other !== name));

/** Looks for the API in the frames around `start`, and in the windows that opened any of them. */
export function findApi(start: Window): Api | null {
  const queue = new Set([start]);
  for (const one of queue) {
    try {
      const { API } = one as { API?: Api };
      if (API) return API;
    } catch {
      // This window has another origin, but a frame around it may have ours.
    }
    for (const next of [one.parent, one.opener as Window | null]) if (next) queue.add(next);
  }
  return null;
}

/** Formats a duration as SCORM's CMITimespan. */
export function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.floor(milliseconds / 1000), 9999 * 3600);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** SCORM answers "true", but some platforms return a boolean, and some throw when offline. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/** A session from LMSInitialize to LMSFinish. Its methods never throw. */
export class LmsSession {
  private readonly startTime = performance.now();

  private constructor(private readonly api: Api) {}

  static open(api: Api | null): LmsSession | null {
    return api && succeeds(() => api.LMSInitialize("")) ? new LmsSession(api) : null;
  }

  get(name: string): string {
    try {
      // Some platforms return a String object or a number.
      return (this.api.LMSGetValue(name) as string | number | undefined)?.toString() ?? "";
    } catch {
      return "";
    }
  }

  /** Sets and commits the values. Returns whether the platform reported success. */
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
    const time = { "cmi.core.session_time": timespan(performance.now() - this.startTime) };
    return Object.entries({ ...values, ...time })
      .filter(([name, text]) => !succeeds(() => this.api.LMSSetValue(name, text)))
      .every(([name]) => !REQUIRED.includes(name));
  }
}
