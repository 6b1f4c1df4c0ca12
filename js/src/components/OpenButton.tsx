import { useRef } from "preact/hooks";
import { openGame } from "../files";
import type { Session } from "../session";

interface Props {
  session: Session;
  label: string;
  onOpened?: () => void;
}

export function OpenButton({ session, label, onOpened }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const onPicked = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file && (await openGame(session, file))) onOpened?.();
    input.value = ""; // So that picking the same file again counts as a change.
  };
  return (
    <>
      <button type="button" class="plain" data-once onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,.txt,application/json"
        hidden
        onChange={(event) => void onPicked(event.currentTarget)}
      />
    </>
  );
}
