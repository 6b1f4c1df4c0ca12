import { useRef } from "preact/hooks";

interface Props {
  label: string;
  onPicked: (file: File) => Promise<unknown>;
}

export function FileButton({ label, onPicked }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await onPicked(file);
    input.value = ""; // So that picking the same file again counts as a change.
  };
  return (
    <>
      <button class="plain" data-once onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,.txt,application/json"
        hidden
        onChange={(event) => void onChange(event.currentTarget)}
      />
    </>
  );
}
