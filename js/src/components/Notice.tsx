const WAITING =
  "Waiting for Python. It may be busy with a cell. If the kernel was stopped or restarted, run " +
  "this cell again.";

interface Props {
  channel: { waiting: boolean; error: string };
  fault?: string;
}

/** A refusal, or word that Python hasn't answered. */
export function Notice({ channel, fault }: Props) {
  const text = channel.waiting ? WAITING : channel.error || fault;
  return text ? (
    <p class="notice" role="alert">
      {text}
    </p>
  ) : null;
}
