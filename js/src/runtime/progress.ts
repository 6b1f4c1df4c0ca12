import type { Runtime } from "./generated";

/** The worker's first message. */
export interface Start {
  site: Runtime;
  /** The last try failed, so nothing that was cached or kept is to be trusted. */
  isRetry: boolean;
  /** Python's memory is kept in the browser, so that the next visit starts sooner. */
  keepsMemory: boolean;
}

/** How Python is getting on. It is data, since only the page knows the reader's language. */
export type Progress =
  | { phase: "downloading"; share: number }
  | { phase: "starting" | "ready" }
  | { phase: "failed"; failure: Failure };

export type Failure =
  | { cause: "sandbox" | "silence" }
  | { cause: "crash"; detail: string }
  | { cause: "script" | "connection" | "stall" | "size"; file: string }
  | { cause: "status"; file: string; status: number }
  | { cause: "browser"; file: string; detail: string };

export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}
