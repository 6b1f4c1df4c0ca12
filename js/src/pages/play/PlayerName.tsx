import { useEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  maxLength: number;
  /** Not in a frame, where taking the focus would disturb the page around it. */
  takesFocus: boolean;
  autocomplete?: "off";
  onChange: (name: string) => void;
  onEnter: () => void;
}

/** Asks for a name before a game from a link starts. */
export function PlayerName({ label, takesFocus, onChange, onEnter, ...attributes }: Props) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  return (
    <label class="field">
      {label}
      <input
        ref={field}
        dir="auto"
        {...attributes}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault(); // Or the key would go on to press Roll.
          onEnter();
        }}
      />
    </label>
  );
}
