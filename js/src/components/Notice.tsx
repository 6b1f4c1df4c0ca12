import type { Session } from "../session";

const WAITING =
  "Waiting for Python. It may be busy with a cell. If the kernel was stopped or restarted, run " +
  "this cell again.";

/** A refusal, or word that Python hasn't answered. */
export function Notice({ session }: { session: Session }) {
  const text = session.waiting ? WAITING : session.error;
  return text ? (
    <p class="notice" role="alert">
      {text}
    </p>
  ) : null;
}
